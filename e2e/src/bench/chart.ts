export interface Series {
  name: string;
  points: [resources: number, seconds: number][];
}

const COLORS = ['#0b6bcb', '#c2410c', '#6b7280'];
const [LEFT, RIGHT, TOP, BOTTOM] = [70, 620, 20, 310];

const x = (resources: number): number =>
  Math.round(LEFT + ((Math.log10(resources) - 1) / 4) * (RIGHT - LEFT));
const y = (seconds: number): number =>
  Math.round(BOTTOM - ((Math.log10(seconds) + 2) / 3.5) * (BOTTOM - TOP));

function label(text: string, atX: number, atY: number, anchor: string, fill = '#111'): string {
  return `<text x="${atX}" y="${atY}" text-anchor="${anchor}" fill="${fill}">${text}</text>`;
}

/** Time against size, on logarithmic axes, as SVG. */
export function chart(series: Series[]): string {
  const grid = [
    ...[10, 100, 1000, 10_000, 100_000].flatMap((size) => [
      `<path d="M${x(size)} ${TOP}V${BOTTOM}" stroke="#ddd"/>`,
      label(size.toLocaleString('en'), x(size), BOTTOM + 18, 'middle'),
    ]),
    ...[0.01, 0.1, 1, 10].flatMap((time) => [
      `<path d="M${LEFT} ${y(time)}H${RIGHT}" stroke="#ddd"/>`,
      label(`${time} s`, LEFT - 8, y(time) + 4, 'end'),
    ]),
    label('resources', (LEFT + RIGHT) / 2, BOTTOM + 40, 'middle'),
  ];
  const lines = series.flatMap(({ name, points }, index) => [
    `<polyline points="${points.map(([size, time]) => `${x(size)},${y(time)}`).join(' ')}" fill="none" stroke="${COLORS[index]}" stroke-width="2"/>`,
    ...points.map(
      ([size, time]) => `<circle cx="${x(size)}" cy="${y(time)}" r="3" fill="${COLORS[index]}"/>`,
    ),
    label(name, LEFT + 12, TOP + 16 + index * 18, 'start', COLORS[index]),
  ]);
  const open =
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 660 360" font-family="sans-serif" font-size="13">';
  return [open, '<rect width="660" height="360" fill="#fff"/>', ...grid, ...lines, '</svg>\n'].join('\n');
}
