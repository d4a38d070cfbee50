// One projected-gradient iteration on ½ tr(MΘMΘ) + tr(MΘ) within a box, in floats. Squares are stored panel by panel.
import { BoxArray, PANEL_BYTES } from '../layout';
import { addProduct, argument, sumLanes } from './access';
import { multiplyPanel } from './panel';

const WIDTH: usize = PANEL_BYTES / 4;

function panelBytes(): usize {
  return ((argument(0) + WIDTH - 1) / WIDTH) * WIDTH * PANEL_BYTES;
}

function square(name: BoxArray): usize {
  return argument(1) + argument(2) * name;
}

/** Rows from..to of Θ times one panel of `source`, stored transposed in `target`. */
function multiply(source: BoxArray, target: BoxArray, panel: usize, from: usize, to: usize): void {
  const factor = square(source) + panel * panelBytes(),
    product = square(target) + panel * WIDTH * PANEL_BYTES;
  const lanes = argument(0) - panel * WIDTH;
  multiplyPanel<f32>(
    factor,
    lanes,
    from,
    to,
    argument(3),
    argument(4),
    argument(5),
    product,
    PANEL_BYTES,
    panelBytes(),
  );
}

/** The gradient is symmetric, so the tasks are its blocks on and below the diagonal, and each mirrors its own. */
export function completeGradient(task: usize): void {
  const size = argument(0),
    bytes = panelBytes(),
    product = square(BoxArray.Product);
  const panels = (size + WIDTH - 1) / WIDTH;
  let panel: usize = 0;
  for (; task >= panels - panel; panel++) task -= panels - panel;
  const other = panel + task;
  multiply(BoxArray.HalfProduct, BoxArray.Product, panel, other * WIDTH, min((other + 1) * WIDTH, size));
  if (other == panel) return;
  const from = product + other * bytes + panel * WIDTH * PANEL_BYTES,
    to = product + panel * bytes + other * WIDTH * PANEL_BYTES;
  for (let i: usize = 0; i < WIDTH; i += 4) {
    for (let j: usize = 0; j < WIDTH; j += 4)
      transposeBlock(from + i * PANEL_BYTES + 4 * j, to + j * PANEL_BYTES + 4 * i);
  }
}

function transposeBlock(from: usize, to: usize): void {
  const a = v128.load(from),
    b = v128.load(from, PANEL_BYTES),
    c = v128.load(from, 2 * PANEL_BYTES),
    d = v128.load(from, 3 * PANEL_BYTES);
  const abLow = v128.shuffle<f32>(a, b, 0, 4, 1, 5),
    abHigh = v128.shuffle<f32>(a, b, 2, 6, 3, 7);
  const cdLow = v128.shuffle<f32>(c, d, 0, 4, 1, 5),
    cdHigh = v128.shuffle<f32>(c, d, 2, 6, 3, 7);
  v128.store(to, v128.shuffle<f64>(abLow, cdLow, 0, 2));
  v128.store(to, v128.shuffle<f64>(abLow, cdLow, 1, 3), PANEL_BYTES);
  v128.store(to, v128.shuffle<f64>(abHigh, cdHigh, 0, 2), 2 * PANEL_BYTES);
  v128.store(to, v128.shuffle<f64>(abHigh, cdHigh, 1, 3), 3 * PANEL_BYTES);
}

/**
 * Moves one panel of M against the gradient and starts the next product. With s the last move and y the change in
 * gradient that it caused, it reports s·y, y·y where s is not zero, and the squared length of the new move.
 */
export function descend(task: usize): void {
  const start = task * panelBytes(),
    end = start + argument(0) * PANEL_BYTES,
    sums = argument(6);
  const point = square(BoxArray.Point),
    lower = square(BoxArray.Lower),
    upper = square(BoxArray.Upper);
  const linear = square(BoxArray.Linear),
    product = square(BoxArray.Product);
  const lastGradient = square(BoxArray.LastGradient),
    lastMove = square(BoxArray.LastMove);
  const length = f32x4.splat(-load<f32>(sums)),
    zero = f32x4.splat(0);
  let sy = zero,
    yy = zero,
    ss = zero;
  for (let at = start; at < end; at += 16) {
    const gradient = f32x4.add(v128.load(linear + at), v128.load(product + at));
    const s = v128.load(lastMove + at);
    const y = v128.and(f32x4.sub(gradient, v128.load(lastGradient + at)), f32x4.ne(s, zero));
    v128.store(lastGradient + at, gradient);
    sy = addProduct<f32>(sy, s, y);
    yy = addProduct<f32>(yy, y, y);
    const before = v128.load(point + at);
    const after = f32x4.pmin(
      f32x4.pmax(addProduct<f32>(before, length, gradient), v128.load(lower + at)),
      v128.load(upper + at),
    );
    const move = f32x4.sub(after, before);
    v128.store(point + at, after);
    v128.store(lastMove + at, move);
    ss = addProduct<f32>(ss, move, move);
  }
  v128.store(sums + 16 * (task + 1), f32x4(sumLanes<f32>(sy), sumLanes<f32>(yy), sumLanes<f32>(ss), 0));
  multiply(BoxArray.Point, BoxArray.HalfProduct, task, 0, argument(0));
}
