import * as z from "zod";

export const phases = ["assess", "spec", "plan", "build", "qa", "fix", "merge"] as const;
export const phaseSchema = z.enum(phases);
export const gateSchema = z.enum(["spec", "plan", "merge"]);

export type Phase = z.output<typeof phaseSchema>;
export type Gate = z.output<typeof gateSchema>;
