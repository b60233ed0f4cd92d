import type { Socket } from "socket.io";
import { z } from "zod";
import { LARGEST_MESSAGE_BYTES } from "../../../shared/protocol/messages.ts";
import { isTooDeep, TOO_DEEP } from "../../../shared/protocol/nesting.ts";
import { WALL_EVENTS } from "../../../shared/protocol/wall.ts";
import { isPassing, isRefusal, type Refusal, refuse } from "../../../shared/refusal.ts";
import type { Cancel } from "../../host/clock.ts";
import { isOutage } from "../../store/records.ts";
import { teacherOfLesson } from "../access.ts";
import { byCode, deviceIn } from "../exchange.ts";
import type { Services } from "../services.ts";
import { type Feed, learnersOf } from "./feed.ts";
import { repeat } from "./repeating.ts";
import { sceneView, wallView } from "./views.ts";

const WALL_EVERY_MS = 700;
const SCENE_EVERY_MS = 200;
/** So that signing out, or leaving the class, also ends what a socket is being sent. */
const RECHECK_EVERY_MS = 5_000;
const MOST_UNANSWERED = 20;
const DONE = { ok: true } as const;

type Events = typeof WALL_EVENTS;
type Handlers = { [Name in keyof Events]: (message: z.output<Events[Name]>) => Promise<object> };

/** Answers one socket. Each event is checked afresh against the cookies that the socket came with. */
export function serveWall(socket: Socket, feed: Feed, services: Services): void {
  const { store, conductor, clock, log } = services;
  const streams = new Map<"wall" | "scene", Cancel[]>();
  const failed = (err: unknown) => {
    if (isOutage(err)) return refuse("database-away");
    log.error({ err }, "The wall could not be served.");
    return refuse("server-error");
  };

  async function guard(lesson: string): Promise<Refusal | undefined> {
    const teacher = await teacherOfLesson(
      await store.accounts.whoIs(socket.request.headers.cookie ?? ""),
      lesson,
      store,
    );
    return isRefusal(teacher) ? teacher : undefined;
  }

  function stop(name: "wall" | "scene"): void {
    for (const cancel of streams.get(name) ?? []) cancel();
    streams.delete(name);
  }

  /** Emits what the view gives whenever it differs from `first`, and then from the last one sent. */
  function stream(name: "wall" | "scene", lesson: string, everyMs: number, first: object, view: () => Promise<object>) {
    stop(name);
    if (socket.disconnected) return;
    let last = JSON.stringify(first);
    const send = async () => {
      // A slow link gets the next one, and no backlog.
      if (!socket.conn.transport.writable) return true;
      const next = await view().catch(failed);
      if (isRefusal(next)) return isPassing(next);
      const text = JSON.stringify(next);
      if (text !== last && streams.get(name) === own) socket.emit(name, next);
      last = text;
      return true;
    };
    const recheck = async () => {
      const refusal = await guard(lesson).catch(failed);
      if (refusal && !isPassing(refusal)) socket.disconnect(true);
      return true;
    };
    const own = [repeat(clock, everyMs, send), repeat(clock, RECHECK_EVERY_MS, recheck)];
    streams.set(name, own);
  }

  const handlers: Handlers = {
    async watch({ lesson }) {
      const view = wallView(lesson, feed, services);
      const wall = (await guard(lesson)) ?? (await view());
      if (!isRefusal(wall)) stream("wall", lesson, WALL_EVERY_MS, wall, view);
      return wall;
    },

    async enlarge({ lesson, session }) {
      const refusal = await guard(lesson);
      if (refusal) return refusal;
      stop("scene");
      if (session === null) return DONE;
      if ((await store.archive.ownership(session, ""))?.lessonId !== lesson) return refuse("not-found");
      const view = sceneView(session, services);
      const scene = await view();
      if (isRefusal(scene)) return scene;
      socket.emit("scene", scene);
      stream("scene", lesson, SCENE_EVERY_MS, scene, view);
      return DONE;
    },

    order: async ({ lesson, order }) => (await guard(lesson)) ?? conductor.order(lesson, order),

    async attend(message) {
      const attending = await store.attendance.find(byCode.parse(message).code, deviceIn(socket.request));
      if (!attending) return refuse("not-joined");
      for (const room of socket.rooms) if (room !== socket.id) await socket.leave(room);
      socket.data.learner = attending.learnerId;
      await socket.join(learnersOf(attending.lessonId));
      return DONE;
    },
  };

  async function answer(name: unknown, message: unknown): Promise<object> {
    if (isTooDeep(message)) return TOO_DEEP;
    if (typeof name !== "string" || !Object.hasOwn(WALL_EVENTS, name)) return refuse("unknown-message");
    const parsed = WALL_EVENTS[name as keyof Events].safeParse(message);
    if (!parsed.success) return refuse("malformed", z.prettifyError(parsed.error));
    return handlers[name as keyof Events](parsed.data as never).catch(failed);
  }

  // Subscriptions are answered in order, so that the last one asked for stands. An order may take seconds, and does not wait.
  let subscribed: Promise<unknown> = Promise.resolve();
  let unanswered = 0;
  // The server reads larger frames for the sake of bots.
  const isTooLarge = (data: string | Buffer) => Buffer.byteLength(data) > LARGEST_MESSAGE_BYTES;
  socket.conn.prependListener("data", (data) => isTooLarge(data) && socket.disconnect(true));
  socket.onAny(async (name: unknown, ...rest: unknown[]) => {
    const acknowledge = typeof rest.at(-1) === "function" ? (rest.pop() as (answer: object) => void) : undefined;
    if (unanswered >= MOST_UNANSWERED) return acknowledge?.(refuse("too-many"));
    unanswered++;
    const answering = name === "order" ? answer(name, rest[0]) : subscribed.then(() => answer(name, rest[0]));
    if (name !== "order") subscribed = answering;
    const answered = await answering;
    unanswered--;
    acknowledge?.(answered);
  });
  socket.on("disconnect", () => [...streams.keys()].forEach(stop));
}
