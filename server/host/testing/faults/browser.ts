import type { SeatId } from "../../../../shared/audience.ts";
import type { Json } from "../../../../shared/json.ts";
import type { Reply, Request } from "../../../../shared/protocol/messages.ts";
import { MOST_SENDS, RETRY_AFTER_MS } from "../../../../shared/protocol/retrying.ts";
import { isPassing, isRefusal, type Refusal } from "../../../../shared/refusal.ts";
import type { Session } from "../../session.ts";
import type { Room } from "./room.ts";
import type { Site } from "./site.ts";
import { sleep } from "./timeline.ts";
import { UNREACHABLE, Wire } from "./wire.ts";
import type { World } from "./world.ts";

/** The SDK's. */
const REQUEST_TIMEOUT_MS = 10_000;

/** What a player was told of an action or a chat line. An answer that `proves` nothing leaves it stored or not. */
export type Sent = { type: "act" | "chat"; tag: string; reply?: Reply; proves?: boolean };

/** One player's page. It reconnects and resends as `Live` does. */
export class Browser {
  readonly sent: Sent[] = [];
  player: number | undefined;
  /** The server has refused it for good. */
  shutOut: Refusal | undefined;
  link: { room: Room; wire: Wire } | undefined;
  awayUntil = 0;
  readonly #unanswered = new Set<(reply: Reply) => void>();
  readonly #awaitingLink: (() => void)[] = [];

  /** A `learner` is given seats by an instructor. */
  constructor(
    private readonly world: World,
    private readonly site: Site,
    readonly session: string,
    readonly name: string,
    private readonly learner: boolean,
  ) {}

  async connect(): Promise<void> {
    const { world } = this;
    while (world.clock.now() < this.awayUntil) await sleep(world.clock, RETRY_AFTER_MS);
    const room = await Promise.race([this.#reserve(), sleep(world.clock, REQUEST_TIMEOUT_MS).then(() => UNREACHABLE)]);
    if (!isRefusal(room)) return this.#listen(room);
    world.note(`${this.name} cannot connect: ${room.refused}`);
    const givesUp = world.flaw === "the client gives up in an outage" && room.refused === "database-away";
    if (isPassing(room) && !givesUp) this.#retry();
    else this.shutOut = room;
  }

  async request(request: Request): Promise<Reply> {
    return (await this.#exchange(request)).reply;
  }

  async sit(seat: SeatId | null): Promise<void> {
    const session = this.link?.room.session;
    const asked =
      this.learner && session ? this.#place(session, seat) : this.request({ type: "sit", message: { seat } });
    if (!isRefusal(await asked)) this.world.count("seat change", this.name);
  }

  async say(): Promise<void> {
    const sent = this.#begin("chat");
    Object.assign(sent, await this.#exchange({ type: "chat", message: { text: sent.tag } }));
  }

  async act(action: Json): Promise<void> {
    const { world } = this;
    const sent = this.#begin("act");
    let answer = await this.#exchange({ type: "act", message: { id: sent.tag, action } });
    for (let sends = 1; answer.reply === UNREACHABLE && sends < MOST_SENDS; sends++) {
      if (!this.link) await new Promise<void>((resolve) => this.#awaitingLink.push(resolve));
      const isStored = world.rows.row(this.session).inputs.some(({ request }) => request?.endsWith(`:${sent.tag}`));
      world.count(isStored ? "resend of a stored action" : "resend", sent.tag);
      const id = world.flaw === "the client resends under a new id" ? `${sent.tag}_${sends}` : sent.tag;
      answer = await this.#exchange({ type: "act", message: { id, action } });
    }
    Object.assign(sent, answer);
    if (isRefusal(answer.reply)) world.note(`${sent.tag}: refused, ${answer.reply.refused}`);
    else world.count("acknowledged action", sent.tag);
  }

  #begin(type: Sent["type"]): Sent {
    const sent = { type, tag: `${this.name}-${type}-${this.sent.length + 1}` };
    this.sent.push(sent);
    this.world.note(`${sent.tag}: sent`);
    return sent;
  }

  #exchange(request: Request): Promise<{ reply: Reply; proves: boolean }> {
    const { link, player, world } = this;
    if (!link || player === undefined) return Promise.resolve({ reply: UNREACHABLE, proves: false });
    return new Promise((resolve) => {
      const hear = (reply: Reply, proves = false) => {
        this.#unanswered.delete(hear);
        cancel();
        resolve({ reply, proves });
      };
      const cancel = world.clock.after(REQUEST_TIMEOUT_MS, () => hear(UNREACHABLE));
      this.#unanswered.add(hear);
      link.wire.send("server", async () => {
        const reply = await link.room.answer(player, link.wire, request);
        // A refusal does not wait for the database, so an owner that has been replaced may give it in ignorance.
        const isVague = isRefusal(reply) && (reply.refused === "server-error" || link.room.isStale());
        link.wire.send("browser", () => hear(reply, !isVague));
      });
    });
  }

  async #reserve(): Promise<Room | Refusal> {
    const room = await this.site.open(this.session);
    if (isRefusal(room)) return room;
    const { session } = room;
    if (this.player !== undefined) return session.expect(this.player) ?? room;
    const admitted = await (this.learner ? this.#place(session, null) : session.admit(this.name, this.name));
    if (isRefusal(admitted)) return admitted;
    this.player = typeof admitted === "number" ? admitted : session.company.numberOf(this.name);
    return room;
  }

  #place(session: Session, seat: SeatId | null): Promise<Reply> {
    const { name } = this;
    return session.order({ type: "place", learner: { learnerId: name, device: name, name }, seat, open: [] });
  }

  #listen(room: Room): void {
    const wire = new Wire(this.world);
    wire.onClose.browser = () => {
      this.link = undefined;
      for (const hear of this.#unanswered) hear(UNREACHABLE);
      this.#retry();
    };
    wire.send("server", () => {
      room.join(this.player as number, wire);
      wire.send("browser", () => {
        this.world.note(`${this.name} is connected`);
        this.link = { room, wire };
        for (const resume of this.#awaitingLink.splice(0)) resume();
      });
    });
  }

  #retry(): void {
    this.world.clock.after(RETRY_AFTER_MS, () => void this.connect());
  }
}
