// The forwarder, which runs inside a network of its own.
export {};
