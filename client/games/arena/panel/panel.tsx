import { useTranslation } from "react-i18next";
import type { Piece } from "../../../../shared/games/arena/picture.ts";
import { SIDES } from "../../../../shared/games/arena/ruleset.ts";
import { Loading } from "../../../components/loading.tsx";
import { ChildSketch } from "../art/sketch.tsx";
import { Emblem } from "../parts/symbols.tsx";
import type { ArenaProps } from "../props.ts";
import { type Board, useBoard } from "../use-board.ts";
import { useDescription } from "../words/use-description.ts";
import { cellName, useWording } from "../words/use-wording.ts";
import { Orders } from "./orders.tsx";
import { Resign } from "./resign.tsx";
import "./panel.css";

export function Panel(props: ArenaProps) {
  const { t } = useTranslation();
  const board = useBoard(props);
  return board ? <Lists board={board} acts={props.act !== undefined} /> : <Loading label={t("stage.loading")} />;
}

function Lists({ board, acts }: { board: Board; acts: boolean }) {
  const { say } = useWording();
  const { placeAt } = useDescription(board);
  const { own, sides, pieces, remembered, match, rules } = board;
  const rivals = [...pieces, ...remembered].filter(({ side }) => side !== own?.side);
  return (
    <div className="arena-panel stack">
      {sides.map((part) => {
        const title = own ? say("panel.own") : say("panel.team", { side: say(part.side) });
        return (
          <section key={part.side} className="stack tight" aria-label={title}>
            <div className="row apart">
              <h3>{title}</h3>
              <small className="soft">
                {part.children.length} / {rules.mostChildren}
                {!acts && ` · ${say("tokens", { count: part.tokens })}`}
              </small>
            </div>
            <Children
              board={board}
              pieces={pieces.filter(({ side }) => side === part.side)}
              none={say("panel.nobody")}
            />
          </section>
        );
      })}
      {own && (
        <section className="stack tight" aria-label={say("panel.rivals")}>
          <h3>{say("panel.rivals")}</h3>
          <Children board={board} pieces={rivals} none={say("panel.no-rivals")} />
        </section>
      )}
      <section className="stack tight" aria-label={say("panel.posts")}>
        <h3>{say("panel.posts")}</h3>
        <ul className="arena-posts">
          {[...SIDES, null].map((side) => {
            const cells = match.posts.filter(({ owner }) => owner === side).map(({ at }) => at);
            return (
              cells[0] && (
                <li key={side}>
                  {side && <Emblem side={side} />}
                  <b>{side ? say(side) : placeAt(cells[0])}</b> {cells.map(cellName).join(", ")}
                </li>
              )
            );
          })}
        </ul>
      </section>
      {acts && own && !match.result && <Resign board={board} />}
    </div>
  );
}

function Children({ board, pieces, none }: { board: Board; pieces: Piece[]; none: string }) {
  const { say, nameOf } = useWording();
  const { stateOf } = useDescription(board);
  if (pieces.length === 0) return <p className="soft small">{none}</p>;
  return (
    <ul className="arena-children">
      {pieces.map((piece) => {
        const { key, side, patrol, id, at } = piece;
        const isOpen = key === board.selected?.key;
        const isOwn = side === board.own?.side;
        const ready = isOwn ? board.ready.find((child) => child.id === id) : undefined;
        const face = (
          <>
            <ChildSketch {...{ side, patrol, id }} height={40} />
            <span>
              <b>{nameOf(piece, board.own?.side)}</b>{" "}
              <small>
                {cellName(at)} · {stateOf(piece)}
              </small>
            </span>
            {isOwn && board.plays && (
              <span className={ready ? "chip good" : "chip"}>
                {say(ready ? (ready.canMove ? "child.can-move" : "child.can-throw") : "child.done")}
              </span>
            )}
          </>
        );
        return (
          <li key={key}>
            {board.pieces.includes(piece) ? (
              <button type="button" aria-expanded={isOpen} onClick={() => board.select(isOpen ? null : key)}>
                {face}
              </button>
            ) : (
              <div className="arena-remembered">{face}</div>
            )}
            {isOpen && <Orders board={board} piece={piece} />}
          </li>
        );
      })}
    </ul>
  );
}
