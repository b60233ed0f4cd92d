import { expect, test } from "vitest";
import { partsOf, redactor } from "./redaction.ts";

const without = (name: string) => redactor([name, "z.b+c@example.org", ...partsOf(name)]);

test.each([
  ["Zoé de Brévent", "Ask Zoé de Brévent.", "Ask […]."],
  ["Zoé de Brévent", "ZOE, pas de sang ! Merci brevent", "[…], pas de sang ! Merci […]"],
  ["Zoe Brevent", "Zoé’s turn, déjà", "[…]’s turn, déjà"],
  ["Zoé de Brévent", "Write to Z.B+C@example.org", "Write to […]"],
  ["Ann Lee", "Anna planned it; Ann did it", "Anna planned it; […] did it"],
  ["Zoé", "Zoe\u0301 et Rene\u0301", "[…] et Rene\u0301"],
  ["Ren", "René is here", "René is here"],
  ["Jean-Luc O'Neil", "jean luc o’neil", "[…]"],
  ["(a+)* [", "I am (a+)* [ and aaa", "I am […] and aaa"],
  ["王小明", "请王小明检查", "请[…]检查"],
  ["김민수", "김민수가 했어요", "[…]가 했어요"],
  ["Οδυσσέας", "ΟΔΥΣΣΕΑΣ!", "[…]!"],
])("erasing %j turns %j into %j", (name, text, redacted) => expect(without(name)(text)).toBe(redacted));

test("an empty name takes nothing out", () => expect(redactor(["", " "])("All is well")).toBe("All is well"));
