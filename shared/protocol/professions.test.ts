import { expect, test } from "vitest";
import { untranslated } from "../text.ts";
import { seatsFor } from "./professions.ts";

const seats = [
  ["surgeon", "Surgeon", "Chirurgien"],
  ["anaesthetist", "Anaesthetist", "Anesthésiste"],
  ["circulating", "Circulating nurse", "Infirmière circulante"],
  ["scrub", "Scrub nurse", "Instrumentiste"],
].map(([id = "", en = "", fr = ""]) => ({ id, name: { en, fr }, brief: untranslated(""), colour: "" }));

test.each([
  ["Nursing student", "circulating scrub"],
  ["INFIRMIÈRE", "circulating scrub"],
  ["IBODE", "circulating scrub"],
  ["Scrub nurse", "scrub"],
  ["Nurse anesthetist", "anaesthetist"],
  ["IADE", "anaesthetist"],
  ["Interne en neurochirurgie", "surgeon"],
  ["Surgical resident", "surgeon"],
  ["Pharmacist", "surgeon anaesthetist circulating scrub"],
  [null, "surgeon anaesthetist circulating scrub"],
])("%s may play %s", (profession, expected) => expect(seatsFor(profession, seats).join(" ")).toBe(expected));
