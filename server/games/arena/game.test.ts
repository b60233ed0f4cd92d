import { join } from "node:path";
import { conformance } from "../../testing/conformance.ts";
import { arena } from "./game.ts";

conformance({
  game: arena,
  file: join(arena.content, "arena-meadow.yaml"),
  ownerOf: ({ kind, data }) => (kind === "side" ? Object(data).side : undefined),
  ticks: 600,
  stride: 3,
});
