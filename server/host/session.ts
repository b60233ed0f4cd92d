import type { SeatId, Viewer } from "../../shared/audience.ts";
import type { Interruption, Outcome } from "../../shared/debrief.ts";
import type { Reply, Request } from "../../shared/protocol/messages.ts";
import { type Phase, type SessionStatus, type Speed, takesActions } from "../../shared/protocol/session.ts";
import type { Choices } from "../../shared/protocol/settings.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import type { Rules } from "../games/contract.ts";
import type { PlayerRecord, SavedSession, SessionWrite } from "../store/records.ts";
import { follow, obey, type TeamOrder } from "./authority.ts";
import { Chat } from "./chat.ts";
import type { Cancel, Clock } from "./clock.ts";
import { Company } from "./company.ts";
import { Countdown } from "./countdown.ts";
import type { Gauges } from "./gauges.ts";
import { Inspector } from "./inspector.ts";
import { Intake } from "./intake.ts";
import type { Journal } from "./journal.ts";
import { type Answer, Liaison } from "./liaison.ts";
import { Match } from "./match.ts";
import { Outlets } from "./outlets.ts";
import { Pacer } from "./pacer.ts";
import type { Programs } from "./program.ts";
import { Recorder } from "./recorder.ts";
import { Standing } from "./standing.ts";
import { Tenancy } from "./tenancy.ts";

/** A session with nobody in it leaves memory after this long. It comes back when someone asks for it. */
export const IDLE_MS = 60_000;

/** The result of a session whose rules cannot give one. */
export const FAULT: Outcome = {
  ending: "fault",
  finished: false,
  debrief: { score: 0, objectives: [], findings: [], figures: {} },
};

export type Surroundings = {
  clock: Clock;
  journal: Journal;
  programs: Programs;
  gauges: Gauges;
  onFault(session: { id: string }, failure: unknown): void;
  onProgramFailure(session: { id: string }, cause: string): void;
  onInspectionFailure(session: { id: string }, failure: unknown): void;
  onClose(session: Session, closed: Promise<unknown>): void;
};

/** Hosts one session: the lobby, the seats, the pace and the recording. It knows no game and no transport. */
export class Session {
  readonly id: string;
  readonly match: Match;
  readonly company: Company;
  readonly recorder: Recorder;
  readonly chat: Chat;
  readonly intake: Intake;
  readonly outlets: Outlets;
  /** Its seats are given out by an instructor. */
  readonly inLesson: boolean;
  readonly #countdown: Countdown | undefined;
  readonly #pacer: Pacer;
  readonly #liaison: Liaison;
  readonly #inspector: Inspector;
  readonly #epoch: number;
  readonly #standing: Standing;
  readonly #tenancy: Tenancy;
  /** How much of each log the journal has collected. */
  readonly #collected: { events: number; inputs: number };
  #outcome: Outcome | null = null;
  #ending: Promise<void> | undefined;
  #lastCut: string | undefined;
  #idle: Cancel | undefined;
  #closed = false;

  /** Takes up a stored session where it stopped: from its last checkpoint, then through the inputs since. */
  constructor(
    saved: SavedSession,
    rules: Rules,
    private readonly around: Surroundings,
  ) {
    this.id = saved.id;
    this.#epoch = saved.epoch;
    this.#standing = new Standing(saved, rules.briefing.ordersInPause === true);
    this.inLesson = saved.terms !== undefined;
    const beatsLeft = saved.terms?.beatsLeft ?? null;
    if (beatsLeft !== null) this.#countdown = new Countdown(beatsLeft, around.clock, () => void this.end("time-limit"));
    this.#collected = { events: saved.events.length, inputs: saved.inputs.length };

    this.match = saved.checkpoint
      ? Match.restore(rules, saved.seed, saved.checkpoint, saved)
      : new Match(rules, saved.seed);
    this.recorder = new Recorder(this.match, saved.reels);
    this.recorder.sample();
    this.match.replay(saved.inputs, saved.tick, () => this.recorder.sample());
    this.recorder.sample();
    this.outlets = new Outlets(this.match);

    this.#tenancy = new Tenancy(saved.tenures, this.match);
    const seats = rules.briefing.seats.map(({ id }) => id);
    // A seat that had passed to an NPC does not wait for its player a second time.
    const awaited = ({ number, seat }: PlayerRecord) =>
      seat !== null && (saved.phase === "lobby" || this.#tenancy.tenantOf(seat) === number);
    this.company = new Company(seats, saved.players, awaited, around.clock, () => this.settle());
    this.chat = new Chat(saved.chat, this.company);
    this.intake = new Intake(this.match, this.company, () => this.#applied());
    this.#liaison = new Liaison(this.match, around.programs);
    this.#inspector = new Inspector(this.match, (failure) => around.onInspectionFailure(this, failure));
    this.#pacer = new Pacer(this.match, around.clock, {
      guard: (task) => this.#guard(task),
      mayTick: () => this.#liaison.isReady((answer) => this.#guard(() => this.#heard(answer))),
      beaten: () => this.#beaten(),
      late: (milliseconds) => around.gauges.late(milliseconds),
    });
    this.settle();
  }

  get status(): SessionStatus {
    const { leader, people } = this.company;
    const settings = { ...this.match.settings };
    const reasons = this.#standing.reasons(this.around.journal.isStalled);
    return { phase: this.phase, speed: this.#pacer.speed, leader, people, settings, ...reasons };
  }

  get phase(): Phase {
    return this.#standing.shownPhase(this.around.journal.isStalled);
  }

  get held(): boolean {
    return this.#standing.held;
  }

  get secondsLeft(): number | null {
    return this.#countdown?.secondsLeft ?? null;
  }

  /** `seat` is for the first player, for whom every seat is free. */
  async admit(device: string, name: string, seat: SeatId | null = null): Promise<number | Refusal> {
    const shut = this.#shut;
    if (shut) return shut;
    const admitted = this.company.admit(device, name);
    if (seat !== null && !isRefusal(admitted)) this.company.sit(admitted, seat);
    this.keepOpen();
    return (await this.#save()) ? admitted : refuse("server-error");
  }

  /**
   * For a player whom the database knows and who is about to connect. One who is unknown here was let in by a later
   * owner, so this copy of the session closes.
   */
  expect(player: number): Refusal | undefined {
    if (!this.company.has(player)) this.close();
    this.keepOpen();
    return this.#closed ? refuse("server-error") : undefined;
  }

  arrive(player: number, instructor: boolean): void {
    this.company.arrive(player, instructor);
    this.settle();
  }

  depart(player: number): void {
    if (this.#closed) return;
    this.company.depart(player);
    this.settle();
    if (this.company.isEmpty) void this.flush();
  }

  request(player: number, request: Request): Promise<Reply> {
    // Even in an outage or after the end: a refusal would have its player do a second time what has been done.
    const isResent = request.type === "act" && this.intake.hasApplied(player, request.message);
    if (isResent && !this.#closed) return this.#acknowledge();
    if (request.type === "inspect") return this.#inspect(player, request.message.character);
    // Settling in a pause would drop the thoughts that a step has begun.
    return this.#carryOut(() => obey(this, player, request), request.type !== "act" && request.type !== "step");
  }

  order(order: TeamOrder): Promise<Reply> {
    return this.#carryOut(() => follow(this, order), true);
  }

  /** The picture follows at once, so that nobody starts with what another choice would have shown. */
  choose(chosen: Choices): Refusal | undefined {
    if (this.#standing.phase !== "lobby") return refuse("already-started");
    return this.match.choose(chosen) ?? void this.outlets.show(this.recorder.sample());
  }

  /** Where seats are opposed, play leaves a player only the one that they held last. */
  maySit(player: number, seat: SeatId | null): boolean {
    if (seat === null || this.phase === "lobby" || !this.match.rules.briefing.opposed) return true;
    return this.#tenancy.lastSeatOf(player) === seat;
  }

  /** Opposed seats that no person has held or is awaited in, and that none can now take, keep no secret. */
  viewerOf(player: number): Viewer {
    const viewer = this.company.viewerOf(player);
    const { opposed, seats } = this.match.rules.briefing;
    if (viewer !== "spectator" || !opposed || this.phase === "lobby" || this.#tenancy.hasHadPeople) return viewer;
    return seats.every(({ id }) => this.company.isVacant(id)) ? "gallery" : viewer;
  }

  /** Also resumes. */
  start(): void {
    this.#standing.play();
    this.settle();
  }

  pause(byInstructor: boolean): void {
    this.#standing.pause(byInstructor && this.inLesson);
    this.#cut();
  }

  /** Pauses if need be, and runs so many ticks as play would. */
  step(ticks: number): Refusal | undefined {
    if (this.#standing.phase === "lobby") return refuse("not-started");
    if (this.#standing.phase === "playing") {
      this.pause(true);
      this.settle();
    }
    return void this.#pacer.step(ticks);
  }

  setSpeed(speed: Speed): void {
    this.#pacer.speed = speed;
  }

  /** Everyone hears of the end once the result is stored, so that it can be opened at once. */
  end(interruption: Interruption): Promise<void> {
    this.#run(false);
    void this.#liaison.close();
    this.#ending ??= this.#conclude(interruption);
    return this.#ending;
  }

  /** Stores everything up to this moment, the picture included. */
  async flush(): Promise<void> {
    if (!this.#ending) this.#guard(() => this.#cut());
    await this.#ending;
    await this.#save();
  }

  /** Puts off leaving memory, for someone who is about to connect. */
  keepOpen(): void {
    this.#idle?.();
    this.#idle =
      this.company.isEmpty && !this.#closed ? this.around.clock.after(IDLE_MS, () => this.close()) : undefined;
  }

  close(): void {
    if (this.#closed) return;
    this.#abandon(this.flush());
  }

  collect(): SessionWrite {
    const { events, inputs, tick } = this.match;
    const write = {
      id: this.id,
      epoch: this.#epoch,
      tick,
      phase: this.#outcome ? "ended" : this.#standing.phase,
      outcome: this.#outcome,
      released: this.#closed,
      ...(this.inLesson && { terms: { held: this.#standing.held, beatsLeft: this.#countdown?.beatsLeft ?? null } }),
      events: events.slice(this.#collected.events),
      inputs: inputs.slice(this.#collected.inputs),
      tenures: this.#tenancy.takeUnsaved(),
      cuts: this.recorder.takeCuts(),
      players: this.company.takeUnsaved(),
      chat: this.chat.takeUnsaved(),
    };
    Object.assign(this.#collected, { events: events.length, inputs: inputs.length });
    return write;
  }

  /** Why nothing can be asked of it just now. */
  get #shut(): Refusal | undefined {
    if (this.#closed) return refuse("server-error");
    if (this.#ending) return refuse("ended");
    return this.around.journal.isStalled ? refuse("database-away") : undefined;
  }

  async #inspect(player: number, character: string | null): Promise<Reply> {
    if (!this.company.isInstructor(player)) return refuse("not-instructor");
    return this.#inspector.look(player, character);
  }

  /** The effect is at once. Only the reply waits for the database. */
  async #carryOut(task: () => Refusal | undefined, settle: boolean): Promise<Reply> {
    let refusal: Refusal | undefined = refuse("server-error");
    this.#guard(() => {
      refusal = this.#shut ?? task();
    });
    if (refusal) return refusal;
    if (settle) this.settle();
    return this.#acknowledge();
  }

  async #acknowledge(): Promise<Reply> {
    await this.#ending;
    return (await this.#save()) ? { ok: true } : refuse("server-error");
  }

  /** Brings the rules, the pace and the outlets into line with who is here. With nobody here, time stands still. */
  settle(): void {
    if (this.#closed) return;
    const attended = !this.#shut && !this.company.isEmpty;
    this.#run(attended && this.#standing.phase === "playing");
    if (attended && takesActions(this.#standing.phase, this.match.rules.briefing)) this.#guard(() => this.#handOver());
    if (!this.company.isEmpty || !this.#idle) this.keepOpen();
    this.outlets.show();
  }

  #run(running: boolean): void {
    this.#pacer.run(running);
    this.#countdown?.run(running);
  }

  #handOver(): void {
    for (const seat of Object.keys(this.match.controllers))
      if (this.#tenancy.give(seat, this.company.holderOf(seat))) this.#applied();
  }

  /** In a pause, no beat will come to show what an input did. */
  #applied(): void {
    this.#pacer.interrupt();
    if (this.#standing.phase === "paused") this.#beaten();
    // Or a replay would open on the picture from before anyone took a seat.
    else if (this.match.tick === 0) this.outlets.show(this.recorder.sample());
  }

  /** A program that fails pauses the session. Resuming asks again, of a new run. */
  #heard(answer: Answer): void {
    if ("failure" in answer) {
      this.around.onProgramFailure(this, answer.failure);
      this.#standing.fail(answer.failure);
      this.settle();
      void this.flush();
    } else {
      this.#liaison.submit(answer);
      this.#pacer.proceed();
    }
  }

  #beaten(): void {
    this.outlets.show(this.recorder.sample());
    const { events, inputs, isOver } = this.match;
    if (isOver) void this.end("time-limit");
    else if (events.length > this.#collected.events || inputs.length > this.#collected.inputs || this.recorder.hasCuts)
      void this.#save();
  }

  async #conclude(interruption: Interruption): Promise<void> {
    // The caller may be inside a beat, which should finish first.
    await Promise.resolve();
    try {
      this.#cut();
      const outcome = await this.match.outcome(interruption);
      const { score } = outcome.debrief;
      if (!(score >= 0 && score <= 100)) throw new Error(`The debrief gave the score ${score}.`);
      this.#outcome = outcome;
    } catch (failure) {
      this.around.onFault(this, failure);
      this.#guard(() => this.recorder.cut());
      this.#outcome = FAULT;
    }
    await this.#save();
    this.#standing.end();
    this.outlets.show();
  }

  /** Once for each moment of the game, or players who come and go in an outage would pile up checkpoints. */
  #cut(): void {
    const moment = `${this.match.tick}/${this.match.inputs.length}`;
    if (moment === this.#lastCut) return;
    this.outlets.show(this.recorder.sample());
    this.recorder.cut();
    this.#lastCut = moment;
  }

  #guard(task: () => void): void {
    try {
      task();
    } catch (failure) {
      this.around.onFault(this, failure);
      void this.end("fault");
    }
  }

  async #save(): Promise<boolean> {
    const stored = (await this.around.journal.save(this)) === "stored";
    if (!stored && !this.#closed) this.#abandon(Promise.resolve());
    return stored;
  }

  #abandon(saved: Promise<unknown>): void {
    this.#closed = true;
    this.#run(false);
    this.#idle?.();
    this.company.dismiss();
    this.outlets.close();
    this.around.onClose(this, Promise.all([saved, this.#liaison.close()]));
  }
}
