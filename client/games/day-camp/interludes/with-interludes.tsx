import { type ComponentType, Suspense, useCallback } from "react";
import { useTranslation } from "react-i18next";
import type { Move } from "../../../../shared/games/day-camp/actions.ts";
import { Loading } from "../../../components/loading.tsx";
import type { CampProps } from "../props.ts";
import { ViewerProvider } from "../viewer.tsx";
import { INTERLUDES } from "./registry.ts";

/** The camp's stage or panel, which gives way to an interlude's while one is played. */
export function withInterludes(part: "Stage" | "Panel", Day: ComponentType<CampProps>) {
  return function DayOrInterlude(props: CampProps) {
    const { t } = useTranslation();
    const { backdrop, view, now, act } = props;
    const play = useCallback((move: Move) => act?.({ type: "play", move }), [act]);
    const playing = view.entities.find((entity) => entity.kind === "interlude")?.data;
    const Part = playing && INTERLUDES[playing.id]?.[part];
    if (!playing || !Part) return <Day {...props} />;
    const own = backdrop.interludes?.[playing.id] ?? null;
    return (
      <ViewerProvider backdrop={backdrop} seat={view.seat} act={act}>
        <Suspense fallback={part === "Stage" && <Loading label={t("stage.loading")} />}>
          <Part backdrop={own} view={view} now={now} act={act && play} alone={playing.alone} />
        </Suspense>
      </ViewerProvider>
    );
  };
}
