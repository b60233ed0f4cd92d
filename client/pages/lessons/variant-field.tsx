import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Variants } from "../../../shared/protocol/lessons.ts";
import { isRefusal } from "../../../shared/refusal.ts";
import { ask } from "../../api.ts";
import { useText } from "../../texts/use-text.ts";

/** Undefined until they have come. A lesson can do without them, so a refusal gives none. */
export function useVariants(scenario: string): Variants["variants"] | undefined {
  const [found, setFound] = useState<Record<string, Variants["variants"]>>({});
  useEffect(() => {
    void ask<Variants>(`scenarios/${encodeURIComponent(scenario)}/variants`).then((answer) =>
      setFound((before) => ({ ...before, [scenario]: isRefusal(answer) ? [] : answer.variants })),
    );
  }, [scenario]);
  return found[scenario];
}

type Props = { variants: Variants["variants"] | undefined; shared?: boolean };

/** The form's `seed` is empty for a draw for each team. With `shared`, it starts on one draw for all. */
export function VariantField({ variants = [], shared }: Props) {
  const { t } = useTranslation();
  const words = useText();
  const [drawn] = useState(() => (crypto.getRandomValues(new Uint32Array(1))[0] as number) >>> 1);
  const named = variants
    .flatMap(({ seed, guide }) => (guide.variant ? { seed, variant: words(guide.variant) } : []))
    .sort((a, b) => a.variant.localeCompare(b.variant));
  return (
    <label className="field">
      {t("launch.variant")}
      <select name="seed" defaultValue={shared ? drawn : ""}>
        <option value="">{t("launch.variant-each")}</option>
        <option value={drawn}>{t("launch.variant-same")}</option>
        {named.map(({ seed, variant }) => (
          <option key={seed} value={seed}>
            {t("launch.variant-named", { variant })}
          </option>
        ))}
      </select>
    </label>
  );
}
