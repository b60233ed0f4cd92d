import { Drama } from "lucide-react";
import type { HomeProps } from "../props.ts";
import { useWording } from "../words/use-wording.ts";
import "./scene-caption.css";

/** Names each scene of life under way, such as the family dinner, and says what comes of it. */
export function SceneCaptions({ view }: Pick<HomeProps, "view">) {
  const { words } = useWording();
  return (
    <div className="home-captions">
      {view.entities.map(
        ({ id, kind, data }) =>
          kind === "vignette" && (
            <p key={id}>
              <b>
                <Drama /> {words(data.name)}
              </b>{" "}
              {words(data.caption)}
              {data.hint && <small>{words(data.hint)}</small>}
            </p>
          ),
      )}
    </div>
  );
}
