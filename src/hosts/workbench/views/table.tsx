// The table, with the tools to draw on it.
import { signal } from '@preact/signals';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { isFixed } from '../../../game/table/fixed.js';
import { heatCaption, heatLayers } from '../../../render/svg/heat-map.js';
import { laterZones } from '../../../render/svg/later-zones.js';
import { objectLayer, objectPatches } from '../../../render/svg/object-layer.js';
import { framed, MARGIN } from '../../../render/svg/picture.js';
import { Canvas, terrainLayer, terrainNames } from '../../../render/svg/table-layers.js';
import { zoneLayers } from '../../../render/svg/zone-layers.js';
import { Sketch } from '../../../sim/play/sketch.js';
import { current } from '../play/live.js';
import { problems, reading } from '../work/store.js';
import { Markup } from './controls.js';
import { Forms, Tools } from './drawing/drawing.js';
import { HandleButtons } from './drawing/handle-buttons.js';
import { sample, tableNumber } from './drawing/sample.js';

const showsHeat = signal(false);

function Picture({ canvas }: { canvas: Canvas }) {
  const { terrain, layout } = sample.value;
  const look = showsHeat.value ? current.value : undefined;
  const html = useMemo(() => {
    const { outlines, labels } = zoneLayers(canvas, layout, {
      avoid: [...terrainNames(canvas, terrain), ...objectPatches(canvas, layout)],
    });
    const [fixed, random] = [true, false].map((wanted) =>
      terrainLayer(
        canvas,
        terrain.filter((piece) => isFixed(canvas.rules.table, piece) === wanted),
        canvas.width > 400,
      ),
    );
    const layers = showsHeat.value
      ? heatLayers(canvas, layout, new Sketch(canvas.rules, look?.trial.tally.sketch))
      : [
          `<g opacity=".5">${random}</g>`,
          fixed,
          outlines,
          ...objectLayer(canvas, layout),
          ...laterZones(canvas, layout),
          labels,
        ];
    return framed(canvas, layout, `The table for ${canvas.rules.name}`, layers, false);
  }, [canvas, layout, terrain, look, showsHeat.value]);
  return <Markup html={html} />;
}

function useWidth() {
  const holder = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const element = holder.current as HTMLElement;
    setWidth(element.clientWidth);
    const observer = new ResizeObserver(() => requestAnimationFrame(() => setWidth(element.clientWidth)));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return { holder, width };
}

function Caption() {
  const { zones = {}, setup = [], terrain = [] } = reading.value.scenario.file;
  if (problems.value.length > 0)
    return <p class="aside">This is the last table that could be read. The problem is shown below.</p>;
  if (showsHeat.value) return <p class="aside">{heatCaption(reading.value.rules)}</p>;
  if (Object.keys(zones).length + setup.length + terrain.length === 0)
    return <p class="aside">The table is empty. Add something for the armies to fight over.</p>;
  const picked = setup.some((step) => 'count' in step);
  return (
    <p class="aside">
      <span class="with-mouse">Drag a zone to move it, and its outline or a handle to resize it.</span>
      <span class="with-finger">Tap a zone, then drag it or its handles.</span>
      {terrain.length > 0 &&
        sample.value.terrain.length > reading.value.rules.table.fixed.length &&
        ' Pale terrain is not fixed.'}
      {picked && " The players' picks are shown by chance."}
    </p>
  );
}

export function Table() {
  const { holder, width } = useWidth();
  const { rules, scenario } = reading.value;
  const canvas = useMemo(() => {
    const room = Math.max(200, width - MARGIN.left - MARGIN.right - 1);
    return new Canvas(rules, room, Math.max(Math.min(room * 0.6, 420), Math.min(room, 0.5 * innerHeight)));
  }, [rules, width]);
  const broken = problems.value.length > 0;
  return (
    <section class="table" aria-label="Table" ref={holder}>
      <div class="heading">
        <h2>{rules.name}</h2>
        <label>
          <input
            type="checkbox"
            checked={showsHeat.value}
            onChange={({ currentTarget }) => {
              showsHeat.value = currentTarget.checked;
            }}
          />{' '}
          Heat map
        </label>
        <button type="button" disabled={showsHeat.value} onClick={() => tableNumber.value++}>
          Another table
        </button>
      </div>
      <p class="aside">{scenario.file.about}</p>
      <Tools />
      <div class={`board${broken ? ' stale' : ''}${showsHeat.value ? ' heat' : ''}`}>
        <Picture canvas={canvas} />
        {!broken && <HandleButtons canvas={canvas} />}
      </div>
      <Caption />
      <Forms />
    </section>
  );
}
