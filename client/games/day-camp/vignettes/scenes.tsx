import { Drama } from "lucide-react";
import type { Picture } from "../../../../shared/games/day-camp/picture.ts";
import type { Billed } from "../../../../shared/games/day-camp/vignettes.ts";
import { Avatar } from "../parts/avatar.tsx";
import { useViewer } from "../viewer.tsx";
import { useWording } from "../words/use-wording.ts";
import "./scenes.css";

/** In the panel: the scenes of life under way, and how each comes about. */
export function ScenesNow({ picture }: { picture: Picture }) {
  const { say, words, name } = useWording();
  const { backdrop, select } = useViewer();
  const { vignettes, figures, groups, camp } = picture;
  const hints = backdrop.zones ?? [];
  if (hints.length + vignettes.length === 0) return null;
  return (
    <section className="camp-scenes" aria-label={say("scenes.title")}>
      {vignettes.map(({ zone, name: title, caption, cast }) => (
        <div key={zone} className="camp-scene">
          <p>
            <strong>
              <Drama /> {words(title)}
            </strong>
            {words(caption)}
          </p>
          <div>
            {cast.map((who) => (
              <button
                key={who}
                type="button"
                aria-label={name(who)}
                title={name(who)}
                onClick={() => select(who, groups)}
              >
                <Avatar who={who} size={36} face={figures.get(who)?.face} />
              </button>
            ))}
          </div>
          {hints.map(({ id, hint }) => id === zone && <small key={id}>{words(hint)}</small>)}
        </div>
      ))}
      {hints.length > 0 && camp.phase !== "evening" && (
        <details>
          <summary>{say("scenes.how")}</summary>
          <dl>
            {hints.map(({ id, name: title, hint }) => (
              <div key={id}>
                <dt>{words(title)}</dt>
                <dd>{words(hint)}</dd>
              </div>
            ))}
          </dl>
        </details>
      )}
    </section>
  );
}

/** In the evening's review: the day's scenes, as they began. */
export function Playbill({ scenes }: { scenes: readonly Billed[] }) {
  const { say, words, names, time } = useWording();
  return (
    <ol className="camp-playbill">
      {[...scenes.toSorted((a, b) => a.minute - b.minute).entries()].map(
        ([at, { name, minute, cast, played, news }]) => (
          <li key={at} data-played={played}>
            <time>{time(minute)}</time>
            <p>
              <strong>{words(name)}</strong> · {words(news)}
              <small>{say("scenes.cast", { names: names(cast) })}</small>
            </p>
            <span>
              {cast.map((who) => (
                <Avatar key={who} who={who} size={32} />
              ))}
            </span>
          </li>
        ),
      )}
    </ol>
  );
}
