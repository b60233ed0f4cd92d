import { useEffect, useMemo, useRef, useState } from "react";
import type { Inspected } from "../../../../shared/protocol/messages.ts";
import { isPassing, isRefusal, type Refusal } from "../../../../shared/refusal.ts";

/** Between an answer and the next question. In a pause, only an order or a newcomer changes anything. */
const EVERY_MS = { playing: 250, paused: 1_000 };

export type Ask = (character: string | null) => Promise<Inspected | Refusal>;
export type Debugging = ReturnType<typeof useDebugger>;

/** Keeps asking about the picked character for as long as it is open. `stillAt` is the tick, in a pause. */
export function useDebugger(ask: Ask, allowed: boolean, stillAt: number | undefined) {
  const [wanted, setOpen] = useState(false);
  const [picked, setPicked] = useState<string | null>(null);
  const [answer, setAnswer] = useState<Inspected & { of: string | null }>();
  const [refusal, setRefusal] = useState<Refusal>();
  const open = wanted && allowed;
  /** The room answers one question at a time. */
  const asked = useRef<Promise<unknown>>(undefined);

  useEffect(() => {
    if (!open) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let current = true;
    async function look() {
      await asked.current;
      if (!current) return;
      const question = ask(picked);
      asked.current = question;
      const reply = await question;
      // Even an overtaken answer is newer than the one on screen, and fast steps would else show none.
      if (!isRefusal(reply)) setAnswer({ ...reply, of: picked });
      setRefusal(isRefusal(reply) && (reply.refused === "server-error" || !isPassing(reply)) ? reply : undefined);
      if (current) timer = setTimeout(look, stillAt === undefined ? EVERY_MS.playing : EVERY_MS.paused);
    }
    void look();
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [ask, open, picked, stillAt]);

  const characters = answer?.characters;
  const known = useRef(characters);
  known.current = characters;
  const picking = useMemo(() => {
    function pick(entity: string): boolean {
      const isCharacter = known.current?.some((character) => character.entity === entity) ?? false;
      if (isCharacter) setPicked(entity);
      return isCharacter;
    }
    return { picked, pick };
  }, [picked]);

  return {
    open,
    setOpen,
    picking,
    characters,
    /** Undefined until the first answer about the picked character. */
    inspection: answer?.of === picked ? answer.inspection : undefined,
    refusal,
  };
}
