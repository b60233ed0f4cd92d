import type { Clue } from "../../../shared/games/day-camp/events.ts";
import { WEATHER_NAMES } from "../../../shared/games/day-camp/phrases/words.ts";
import type { Guide } from "../../../shared/guide.ts";
import type { Pair } from "../../../shared/pairs.ts";
import type { Localised } from "../../../shared/text.ts";
import { cuesSection, listed, say, section } from "../guide-words.ts";
import type { DayScript } from "./script/script.ts";
import { personOf, type World } from "./state.ts";
import { cuesOf } from "./week/cues.ts";

const SECRETS: Record<Clue["type"], Pair> = {
  likes: ["Likes: {{what}}.", "Aime : {{what}}."],
  dislikes: ["Dislikes: {{what}}.", "N’aime pas : {{what}}."],
  fears: ["Fears: {{what}}.", "Craint : {{what}}."],
  friend: ["Friend: {{what}}.", "Amitié : {{what}}."],
  rival: ["Rival: {{what}}.", "Rivalité : {{what}}."],
};
const CHILD: Pair = ["{{name}} — {{secrets}}", "{{name}} — {{secrets}}"];
const DAY: Pair = [
  "Day {{day}}: {{title}} ({{weather}}). Score to reach: {{target}}.",
  "Jour {{day}} : {{title}} ({{weather}}). Score à atteindre : {{target}}.",
];

const WATCH_FOR: Pair[] = [
  ["A child’s face shows a strong feeling: who notices?", "Un enfant montre une émotion forte : qui le remarque ?"],
  ["A quarrel begins: what led to it?", "Une dispute éclate : qu’est-ce qui l’a provoquée ?"],
  ["An adult comforts, praises or mediates", "Un adulte console, félicite ou réconcilie"],
  ["The staff change a plan because of what they learnt", "L’équipe change ses plans d’après ce qu’elle a appris"],
];

/** Every seed draws other secrets, so a week has no variant to name. */
export function guideOf(world: World): Guide {
  const { script, state } = world;
  const children = Object.entries(script.children).map(([id, { name }]) =>
    say(CHILD, { name, secrets: secretsOf(world, id) }),
  );
  const days = script.targets.map((target, index) => {
    const { title, weather, afternoon } = script.days[state.week[index] as string] as DayScript;
    const skies = [weather, ...(afternoon ? [afternoon] : [])].map((sky) => say(WEATHER_NAMES[sky]));
    return say(DAY, { day: index + 1, title, weather: listed(skies, " → "), target });
  });
  return {
    variant: null,
    sections: [
      ...section(say(["What the children do not tell", "Ce que les enfants ne disent pas"]), children),
      ...section(say(["The days and their goals", "Les journées et leurs objectifs"]), days),
      ...cuesSection(cuesOf(world)),
    ],
    watchFor: WATCH_FOR.map((pair) => say(pair)),
  };
}

function secretsOf(world: World, child: string): Localised {
  const { activities, children, fears } = world.script;
  const nameOf = ({ type, about }: Clue) => {
    if (type === "fears") return fears[about];
    return (type === "friend" || type === "rival" ? children : activities)[about]?.name;
  };
  const { secrets } = personOf(world, child);
  const kinds = Object.entries(SECRETS).flatMap(([type, pair]) => {
    const names = secrets.flatMap((secret) => (secret.type === type && nameOf(secret)) || []);
    return names.length > 0 ? say(pair, { what: listed(names) }) : [];
  });
  return listed(kinds, " ");
}
