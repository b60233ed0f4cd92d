import { Suspense } from "react";
import type { Json } from "../../../../shared/json.ts";
import { useViewer } from "../viewer.tsx";
import { INTERLUDES } from "./registry.ts";

type Props = { id: string; details: Json; onPick(tick: number): void };

export function InterludeDebrief({ id, details, onPick }: Props) {
  const { backdrop } = useViewer();
  const Debrief = INTERLUDES[id]?.Debrief;
  return (
    <Suspense>
      {Debrief && <Debrief backdrop={backdrop.interludes?.[id] ?? null} details={details} onPick={onPick} />}
    </Suspense>
  );
}
