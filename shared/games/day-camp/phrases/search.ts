import type { Pair } from "../../../pairs.ts";

// biome-ignore format: a table
export const SEARCH_NOTICES: Record<string, Pair> = {
  "log.missing": ["{{child}} is missing. {{searcher}} goes looking.", "{{child}} a disparu. {{searcher}} part à sa recherche."],
  "log.tip": ["The children think that {{child}} went towards bush {{bush}}.", "D’après les enfants, {{child}} a filé vers le buisson {{bush}}."],
  "log.recovered": ["{{adult}} finds {{child}}, after {{minutes}} min.", "{{adult}} retrouve {{child}}, après {{minutes}} min."],
  "log.came-out": ["{{child}} comes out of hiding, after {{minutes}} min.", "{{child}} sort de sa cachette, après {{minutes}} min."],
  "verdict.missing": ["Missing for too long", "Introuvable trop longtemps"],
};
