import { matchupLabel, pathLabel, pointsOf, valueLabel } from '../../sim/studies/labels.ts';
import { count } from '../format.ts';
import { html } from '../page/html.ts';
import { axisPositions, type PackedRun } from '../page/packing.ts';

/** Fills `root` with a menu for the matchup and for each axis. The function returned sets them to a cell. */
export function cellPicker(root: Element, run: PackedRun, onCell: (cell: number) => void): (cell: number) => void {
  const total = run.cells.length;
  const choices = [
    { name: 'Matchup', labels: run.matchups.map(matchupLabel) },
    ...run.axes.map(({ name, values }) => ({ name: pathLabel(name), labels: values.map(valueLabel) })),
  ];
  const menu = ({ name, labels }: (typeof choices)[number]) =>
    html`<label${labels.length === 1 && html` hidden`}><span>${name}</span>
<select>${labels.map((label) => html`<option>${label}</option>`)}</select></label>`;
  root.innerHTML = html`<p class="note">Choose a cell here, or click one in a chart or a table.</p>
<div class="controls">${choices.map(menu)}
<div class="steps"><button type="button" aria-label="Previous cell">‹</button><output></output>
<button type="button" aria-label="Next cell">›</button></div></div>`.text;

  const menus = [...root.querySelectorAll('select')];
  const [previous, next] = root.querySelectorAll('button');
  const [output] = root.querySelectorAll('output');
  let current = 1;
  root.addEventListener('change', () => {
    onCell(1 + menus.reduce((index, { length, selectedIndex }) => index * length + selectedIndex, 0));
  });
  previous.addEventListener('click', () => onCell(current === 1 ? total : current - 1));
  next.addEventListener('click', () => onCell((current % total) + 1));

  return (cell) => {
    current = cell;
    const positions = [Math.floor((cell - 1) / pointsOf(run.axes)), ...axisPositions(run, cell - 1)];
    for (const [at, position] of positions.entries()) menus[at].selectedIndex = position;
    output.value = `Cell ${count(cell)} of ${count(total)}`;
  };
}
