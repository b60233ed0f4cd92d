import { ChartArea, ChevronDown, Cloud, Coins, Droplets, Smile, Thermometer, Wind, Zap } from "lucide-react";
import { memo, use, useMemo, useState } from "react";
import { DirectionContext, isBare } from "../../../stage/observer/direction.ts";
import type { Household } from "../household.ts";
import { Switch } from "../parts/switch.tsx";
import type { HomeProps } from "../props.ts";
import { useViewer } from "../viewer.tsx";
import { useWording } from "../words/use-wording.ts";
import { Chart } from "./chart.tsx";
import { livePlot, type Measure, sampleOf } from "./live-plots.ts";

/** In the home's time: a little over a second of play, and less than a pixel of most charts. */
const REDRAW_EVERY_S = 120;
/** When time races, the chart follows only the samples. */
const RACING_REDRAW_EVERY_S = 1800;
const ROOMY = "(width >= 1060px) and (height >= 600px)";

const MEASURES = [
  { id: "power", Icon: Zap },
  { id: "cost", Icon: Coins },
  { id: "carbon", Icon: Cloud },
  { id: "water", Icon: Droplets },
  { id: "temperature", Icon: Thermometer },
  { id: "co2", Icon: Wind },
  { id: "comfort", Icon: Smile },
] as const;

type Props = { events: HomeProps["view"]["events"]; home: Household };

const beatOf = ({ home: { meter } }: Props) =>
  Math.floor(meter.second / (meter.skipping ? RACING_REDRAW_EVERY_S : REDRAW_EVERY_S));

export const LiveChart = memo(
  function LiveChart(props: Props) {
    const { say } = useWording();
    // On the wall and in a clip, the stage is too low for both the home and its chart.
    const bare = isBare(use(DirectionContext));
    const [open, setOpen] = useState(() => !bare && matchMedia(ROOMY).matches);
    const [measure, setMeasure] = useState<Measure>("power");
    const options = open ? MEASURES.map((option) => ({ ...option, name: say(`view.${option.id}`) })) : [];
    return (
      <section className="home-live" aria-label={say("chart.title")} data-open={open}>
        <Switch label={say("chart.measure")} look="icons" options={options} current={measure} onChange={setMeasure}>
          <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
            {open ? <ChevronDown /> : <ChartArea />}
            <span>{say(open ? "chart.hide" : "chart.title")}</span>
          </button>
        </Switch>
        {open && <Drawn {...props} measure={measure} />}
      </section>
    );
  },
  // On the wall, another team's home may be at the same beat with as many events.
  (before, now) => beatOf(before) === beatOf(now) && before.events.at(-1) === now.events.at(-1),
);

function Drawn({ events, home, measure }: Props & { measure: Measure }) {
  const wording = useWording();
  const { backdrop } = useViewer();
  const plot = useMemo(() => {
    const past = events.flatMap(({ kind, data }) => (kind === "sample" && data.second < home.meter.second ? data : []));
    return livePlot(measure, [...past, sampleOf(backdrop, home)], backdrop, wording);
  }, [events, home, measure, backdrop, wording]);
  return <Chart plot={plot} live />;
}
