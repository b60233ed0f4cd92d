import { positionAt } from "../../../../shared/entity.ts";
import type { Backdrop, Place } from "../../../../shared/games/day-camp/backdrop.ts";
import { type Camp, OPENS } from "../../../../shared/games/day-camp/entities.ts";
import type { CampEvent } from "../../../../shared/games/day-camp/events.ts";
import type { HeatPicture } from "../../../stage/observer/heat-picture.ts";
import { HeatSheet } from "../../../stage/storybook/heat-sheet.ts";
import { paintDrill } from "../drill/smoke.ts";
import { GOLD, WHITE } from "../figure/colour.ts";
import type { Pen } from "../figure/pen.ts";
import { type Spot, swing } from "../figure/stance.ts";
import { TOY_ART } from "../figure/toys.ts";
import type { CampProps } from "../props.ts";
import { asFigure, childFor, withParents } from "../vignettes/parents.ts";
import { paintPass, paintSet } from "../vignettes/props.ts";
import { BakedGrounds } from "./baked-grounds.ts";
import { type Beat, Camper } from "./camper.ts";
import { FLOURISH_SECONDS, flourishOf, paintFlourish, paintScuffle } from "./effects/flourishes.ts";
import { OUTBURST_SECONDS, paintFallout, paintOutburst } from "./effects/outburst.ts";
import { isWet, lightAt, paintWeather } from "./effects/sky.ts";
import { type Framing, READABLE_SCALE } from "./framing.ts";
import { stirPlace } from "./places/place.ts";
import { shadow } from "./plants.ts";
import { ACROSS, covers, DEEP, spotOf } from "./projection.ts";
import { type Aged, recent } from "./recent.ts";
import { stage } from "./staging.ts";
import { Drawing, type Surface } from "./surface.ts";

/** Figures lie between the two, each at the depth of its feet. */
const DEPTHS = { ground: -10_000, air: 10_000 };
/** On a small stage figures are drawn up to this much larger, so that faces still read. */
const LARGEST_FIGURES = 1.3;
const OFFSTAGE = 150;
const FLASH_SECONDS = 0.5;
const QUAKE = { seconds: 1.2, reach: 5 };
const FAIR_MORNING: Pick<Camp["data"], "minute" | "weather" | "unavailable"> = {
  minute: OPENS,
  weather: "sun",
  unavailable: {},
};

/** What a pointer is over, and whom it is dragging. */
export type Pointing = {
  who?: string | undefined;
  place?: Place | undefined;
  carried?: { who: string; at: Spot } | undefined;
};

export type Moment = {
  view: CampProps["view"];
  tick: number;
  selected: string | null;
  pointing: Pointing;
  /** The time that animations follow, and the real time since the last frame. */
  seconds: number;
  elapsed: number;
  /** The viewer has asked for less motion. */
  calm: boolean;
  heat: HeatPicture | undefined;
};

/** The camp's picture: Phaser's display list, kept in step with the entities. */
export class CampScene {
  readonly #grounds: BakedGrounds;
  readonly #cast: Backdrop;
  readonly #heatSheet = new HeatSheet(spotOf);
  readonly #campers = new Map<string, { camper: Camper; drawing: Drawing }>();
  #beat: Beat = { seconds: 0, elapsed: 0, size: 1, pixelsPerUnit: 1, sunSlant: 0 };
  #camp = FAIR_MORNING;
  #moment: Moment | undefined;
  #events: Aged<CampEvent>[] = [];

  constructor(
    private readonly surface: Surface,
    private readonly backdrop: Backdrop,
    private readonly framing: Framing,
  ) {
    this.#grounds = new BakedGrounds(backdrop);
    this.#cast = withParents(backdrop);
    new Drawing(surface.scene, (pen) => this.#moment && this.#paintGround(pen, this.#moment)).setDepth(DEPTHS.ground);
    new Drawing(surface.scene, (pen) => this.#moment && this.#paintAir(pen, this.#moment)).setDepth(DEPTHS.air);
  }

  get campers(): Camper[] {
    return [...this.#campers.values()].map(({ camper }) => camper);
  }

  camper(who: string | null): Camper | undefined {
    return who === null ? undefined : this.#campers.get(who)?.camper;
  }

  /** The figure nearest to a spot, if the spot is on one. */
  whoIsAt(spot: Spot): string | undefined {
    const near = [...this.#campers].map(([who, { camper }]) => ({
      who: childFor(who),
      distance: camper.distanceTo(spot),
    }));
    return near.filter(({ distance }) => distance < 1).sort((a, b) => a.distance - b.distance)[0]?.who;
  }

  draw(moment: Moment): void {
    const { view, tick, seconds, elapsed, calm } = moment;
    const { surface, framing } = this;
    this.#moment = moment;
    this.#camp = view.entities.find((entity) => entity.kind === "camp")?.data ?? FAIR_MORNING;
    this.#events = recent(view.events, tick, OUTBURST_SECONDS);
    const { minute, weather, unavailable } = this.#camp;
    const quake = this.#events.find(({ event }) => event.kind === "outburst" && event.data.spectacle === "quake");
    const shaking = quake && !calm ? Math.max(0, 1 - quake.seconds / QUAKE.seconds) : 0;
    surface.aim(framing, swing(seconds, 7) * QUAKE.reach * shaking);
    this.#grounds.update(framing, surface.density, { closures: unavailable, wet: isWet(weather) }, elapsed);
    const size = Math.min(LARGEST_FIGURES, Math.max(1, READABLE_SCALE / framing.scale));
    this.#beat = {
      seconds,
      elapsed,
      size,
      pixelsPerUnit: framing.scale * surface.density,
      sunSlant: lightAt(minute, weather).slant,
    };
    this.#directCampers(moment);
    surface.draw();
  }

  #directCampers({ view, tick, selected, pointing }: Moment): void {
    const staged = stage(view.entities.map(asFigure), this.#cast, tick, this.#beat.size);
    for (const [who, { drawing }] of this.#campers) {
      if (staged.some(({ data }) => data.who === who)) continue;
      drawing.destroy();
      this.#campers.delete(who);
    }
    for (const figure of staged) {
      const { who } = figure.data;
      const highlight = who === selected ? "selected" : who === pointing.who ? "hovered" : undefined;
      const direction = { ...figure, highlight } as const;
      const variant = this.#cast.characters.findIndex(({ id }) => id === who);
      const character = this.#cast.characters[variant];
      if (!character) continue;
      const camper = this.camper(who) ?? new Camper(character, variant, direction);
      const drawing =
        this.#campers.get(who)?.drawing ?? new Drawing(this.surface.scene, (pen) => camper.paint(pen, this.#beat));
      this.#campers.set(who, { camper, drawing });
      camper.direct(direction, this.#beat);
      drawing.setDepth(camper.feet[1]).setVisible(covers(this.framing.view, camper.feet, OFFSTAGE));
    }
  }

  #paintGround(pen: Pen, { view, tick, pointing, seconds, calm, heat }: Moment): void {
    const { minute, weather, unavailable } = this.#camp;
    this.#grounds.paint(pen, this.framing.view, lightAt(minute, weather));
    for (const { id, at, scenery } of this.backdrop.places)
      if (covers(this.framing.view, spotOf(at), OFFSTAGE))
        pen.at(...spotOf(at), () => stirPlace(pen, scenery, unavailable[id], calm ? 0 : seconds));
    this.#paintScenes(pen, paintSet);
    if (heat) this.#heatSheet.paint(pen, heat);
    if (pointing.place) {
      const { at, radius } = pointing.place;
      const ring = () =>
        pen.ring(...spotOf(at), radius * ACROSS * 1.12, radius * DEEP, pointing.carried ? GOLD : WHITE, 5);
      pen.faded(pointing.carried ? 1 : 0.55, ring);
    }
    for (const { kind, data, motion } of view.entities) {
      if (kind !== "toy" || !motion) continue;
      const [x, y] = spotOf(positionAt(motion, tick));
      shadow(pen, x, y, 10);
      pen.at(x, y - 7, () => TOY_ART[data.toy](pen));
    }
    for (const { camper, drawing } of this.#campers.values()) if (drawing.visible) camper.paintGround(pen, this.#beat);
    this.#paintOutbursts(pen, paintOutburst, calm);
  }

  #paintAir(pen: Pen, { view, pointing, seconds, calm }: Moment): void {
    const scale = this.#beat.size;
    for (const { kind, data } of view.entities) {
      const [one, other] = kind === "quarrel" ? data.between.map((who) => this.camper(who)?.feet) : [];
      if (one && other)
        pen.at((one[0] + other[0]) / 2, (one[1] + other[1]) / 2, () => paintScuffle(pen, seconds), { scale });
    }
    this.#paintScenes(pen, paintPass);
    paintDrill(pen, this.backdrop, view.entities, calm ? 0 : seconds);
    this.#paintOutbursts(pen, paintFallout, calm);
    paintWeather(pen, this.#camp.weather, this.framing.view, calm ? 0 : seconds);
    for (const { camper, drawing } of this.#campers.values()) if (drawing.visible) camper.paintSigns(pen, this.#beat);
    for (const aged of this.#events) this.#paintEvent(pen, aged, calm);
    const { carried } = pointing;
    if (carried)
      pen.faded(0.85, () => this.camper(carried.who)?.paint(pen, this.#beat, [carried.at[0], carried.at[1] + 30]));
  }

  #paintScenes(pen: Pen, paint: typeof paintSet): void {
    const { view, seconds, calm } = this.#moment as Moment;
    const isCatching = (who: string) =>
      view.entities.some(({ kind, data }) => kind === "figure" && data.who === who && data.pose === "catch");
    for (const { kind, data: scene } of view.entities) {
      if (kind !== "vignette") continue;
      const catchers = scene.cast.filter(isCatching).flatMap((who) => [this.camper(who)?.feet ?? spotOf(scene.at)]);
      paint(pen, { scene, catchers, seconds: calm ? 0 : seconds, scale: this.#beat.size });
    }
  }

  /** With less motion, an outburst is one still picture. */
  #paintOutbursts(pen: Pen, paint: typeof paintOutburst, calm: boolean): void {
    for (const { event, seconds } of this.#events)
      if (event.kind === "outburst")
        pen.at(...spotOf(event.data.at), () => paint(pen, event.data.spectacle, calm ? OUTBURST_SECONDS / 2 : seconds));
  }

  #paintEvent(pen: Pen, { event, seconds }: Aged<CampEvent>, calm: boolean): void {
    if (event.kind === "thunder" && !calm) {
      const { left, top, width, height } = this.framing.view;
      pen.faded((1 - seconds / FLASH_SECONDS) * 0.6, () => pen.flat.box(left, top, width, height, WHITE, 0));
    }
    const flourish = flourishOf(event);
    const head = flourish && this.camper(flourish.child)?.head;
    if (flourish && head && seconds < FLOURISH_SECONDS)
      pen.at(head[0] - 26, head[1] - 34, () => paintFlourish(pen, flourish.emblem, seconds), {
        scale: this.#beat.size,
      });
  }
}
