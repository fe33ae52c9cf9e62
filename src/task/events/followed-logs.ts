import { EventReader } from "./event-reader.ts";

const maxFollowed = 64;

/** What logs add up to, for those who ask many times. Each time it reads only what the log has gained. */
export class FollowedLogs<Digest> {
  /** By path, with the one that was asked for last at the end. */
  private readonly logs = new Map<string, { reader: EventReader; digest: Digest }>();

  constructor(
    private readonly empty: () => Digest,
    private readonly add: (digest: Digest, lines: Buffer) => void,
  ) {}

  digestAt(path: string): Digest {
    const log = this.logs.get(path) ?? {
      digest: this.empty(),
      reader: new EventReader(path, () => {
        log.digest = this.empty();
      }),
    };
    this.logs.delete(path);
    for (const lines of log.reader.blocks()) this.add(log.digest, lines);
    this.logs.set(path, log);
    const [oldest = ""] = this.logs.keys();
    if (this.logs.size > maxFollowed) this.logs.delete(oldest);
    return log.digest;
  }
}
