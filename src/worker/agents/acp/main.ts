// The client of the Agent Client Protocol, which runs beside its agent.
export {};
