import { useState } from "react";
import type { Path } from "../../../shared/problem.ts";
import { useEditing } from "./editing.ts";

/** Which of several parts is shown. It turns to the `holder` of a place that the author seeks, in the same render. */
export function useShown(holder: (sought: Path) => string | undefined, first?: string) {
  const { sought } = useEditing();
  const [picked, setPicked] = useState<{ id: string | undefined; after: unknown }>({ id: first, after: undefined });
  const held = sought?.path && sought !== picked.after ? holder(sought.path) : undefined;
  if (held !== undefined) setPicked({ id: held, after: sought });
  return [held ?? picked.id, (id: string | undefined) => setPicked({ id, after: sought })] as const;
}
