import { Crosshair, Flag, Footprints, MapPin, Tent } from "lucide-react";
import { type ReactNode, useState } from "react";
import { type Cell, distance, isSameCell } from "../../../../shared/games/arena/field.ts";
import type { Piece } from "../../../../shared/games/arena/picture.ts";
import { otherSide } from "../../../../shared/games/arena/ruleset.ts";
import { TraitLine } from "../parts/symbols.tsx";
import type { Board } from "../use-board.ts";
import { useDescription } from "../words/use-description.ts";
import { cellName, useWording } from "../words/use-wording.ts";

const POSTS_OFFERED = 3;

/** What a child can do, under its line in the panel. */
export function Orders({ board, piece }: { board: Board; piece: Piece }) {
  const { say, nameOf } = useWording();
  const { resultOf, placeAt } = useDescription(board);
  const [chosen, choose] = useState("");
  const { stops = [], shots = [] } = board.choices ?? {};
  const { side, at, carrying } = piece;
  const { bases } = board.field;
  const isInReach = (cell: Cell) => stops.some((stop) => isSameCell(stop.at, cell));
  const walk = (to: Cell, icon: ReactNode, label: string) =>
    !isSameCell(to, at) && (
      <button key={String(to)} type="button" className="button" onClick={() => board.walk(to)}>
        {icon}
        {label}
      </button>
    );
  const posts = board.match.posts
    .filter(({ owner }) => owner !== side)
    .map((post) => post.at)
    .sort((a, b) => distance(a, at) - distance(b, at))
    .slice(0, POSTS_OFFERED);
  const theirs = bases[otherSide(side)];
  const takesFlag = isInReach(theirs) && !board.match.flags[otherSide(side)].carried;
  const cells = stops.map((stop) => stop.at).sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  const cell = cells.find((each) => cellName(each) === chosen) ?? cells[0];
  return (
    <div className="arena-orders">
      <TraitLine traits={board.rules.patrols[piece.patrol]} />
      {shots.map((shot) => {
        const params = {
          rival: nameOf({ ...shot.rival, side: otherSide(side) }),
          at: cellName(shot.rival.at),
          cell: cellName(shot.from.at),
        };
        return (
          <button key={shot.rival.id} type="button" className="button" onClick={() => board.shoot(shot)}>
            <Crosshair />
            {say(shot.from.cost > 0 ? "order.approach" : "order.throw", params)}
            <span className={shot.left === 0 ? "chip danger" : "chip warning"}>{resultOf(shot)}</span>
          </button>
        );
      })}
      {cell && (
        <>
          {carrying && walk(bases[side], <Tent />, say("order.home"))}
          {posts.map((post) =>
            walk(post, <MapPin />, say(isInReach(post) ? "order.post" : "order.to-post", { cell: cellName(post) })),
          )}
          {!carrying && walk(theirs, <Flag />, say(takesFlag ? "order.flag" : "order.to-flag"))}
          {!carrying && walk(bases[side], <Tent />, say("order.home"))}
          <div className="arena-elsewhere">
            <label className="field">
              {say("order.cell")}
              <select value={cellName(cell)} onChange={({ target }) => choose(target.value)}>
                {cells.map((each) => (
                  <option key={cellName(each)} value={cellName(each)}>
                    {cellName(each)} · {placeAt(each)}
                  </option>
                ))}
              </select>
            </label>
            <button type="button" className="button" onClick={() => board.walk(cell)}>
              <Footprints />
              {say("order.go")}
            </button>
          </div>
        </>
      )}
    </div>
  );
}
