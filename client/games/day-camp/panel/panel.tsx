import { useState } from "react";
import type { CampProps } from "../props.ts";
import { SearchDesk } from "../search/search.tsx";
import { useAsPanel, useSelected } from "../selection.ts";
import { usePicture } from "../use-picture.ts";
import { ViewerProvider } from "../viewer.tsx";
import { Overview, type OverviewTab } from "./overview.tsx";
import { Sheet } from "./sheet.tsx";
import "./panel.css";
import "./sheet.css";

export function Panel({ backdrop, view, act }: CampProps) {
  const picture = usePicture({ backdrop, view });
  const selected = useSelected();
  const [tab, setTab] = useState<OverviewTab>("tab.now");
  useAsPanel();
  if (!picture) return null;
  const lesson = picture.desk?.lesson;
  // A lesson about one child must not light up the buttons of another.
  const elsewhere = selected !== null && lesson?.child && lesson.child !== selected;
  return (
    <ViewerProvider backdrop={backdrop} seat={view.seat} act={act}>
      <div className="camp-panel" data-lesson={act && !elsewhere ? lesson?.id : undefined}>
        {picture.search && selected === null && <SearchDesk search={picture.search} />}
        {selected === null ? (
          <Overview picture={picture} tab={tab} onTab={setTab} />
        ) : (
          <Sheet key={selected} who={selected} picture={picture} tick={view.tick} />
        )}
      </div>
    </ViewerProvider>
  );
}
