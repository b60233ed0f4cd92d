import type { LoaderFunctionArgs } from "react-router";
import type { ClassDetail } from "../../../shared/protocol/classes.ts";
import type { Site } from "../../../shared/protocol/http.ts";
import { isRefusal } from "../../../shared/refusal.ts";
import { ask, need } from "../../api.ts";
import { reword } from "./reword.ts";

const byName = new Intl.Collator(undefined, { numeric: true }).compare;

/** Learners come by group, then by name. */
export async function loadClass({ params }: LoaderFunctionArgs) {
  const [site, taught] = await Promise.all([
    need<Site>("site"),
    reword(ask<ClassDetail>(`classes/${encodeURIComponent(params.id ?? "")}`), {
      "signed-out": "classes.signed-out",
      "not-allowed": "classes.not-yours",
    }),
  ]);
  if (isRefusal(taught)) throw taught;
  taught.learners.sort((a, b) => byName(a.group ?? "", b.group ?? "") || byName(a.name, b.name));
  return { site, taught };
}
