import type { Scope } from "../../shared/protocol/records.ts";
import type { Store } from "../store/store.ts";
import { asClassTeacher, asInstructor, asLessonTeacher } from "./access.ts";
import type { Exchange } from "./exchange.ts";

type Guard = (exchange: Exchange<{ id: string }>, store: Store) => Promise<object>;

/** Sessions, lessons and classes are exported and deleted alike. Each has its own rule of who may. */
export const SCOPES: readonly [Scope["kind"], Guard][] = [
  ["sessions", asInstructor],
  ["lessons", asLessonTeacher],
  ["classes", asClassTeacher],
];
