type Figure = number | null | undefined;

const none = '–';

export function showLoss(loss: Figure): string {
  if (loss == null || !Number.isFinite(loss)) return none;
  return loss < 1e4 ? loss.toFixed(4) : loss.toExponential(2);
}

export const showShare = (share: Figure, digits = 1): string =>
  share == null ? none : `${(100 * share).toFixed(digits)}%`;

export function showNumber(number: Figure, digits = 3): string {
  if (number == null) return none;
  const rounded = Number(number.toPrecision(digits));
  return Math.abs(rounded) < 1e9 ? String(rounded) : rounded.toExponential();
}

/** To two places, with a true minus sign, and none on zero. */
export const showFixed = (number: Figure): string =>
  number == null ? none : Number(number.toFixed(2)).toFixed(2).replace('-', '−');

export const showCount = (count: number): string =>
  count.toLocaleString('en', { maximumFractionDigits: 2 });

export const plural = (count: number, noun: string): string =>
  `${showCount(count)} ${noun}${count === 1 ? '' : 's'}`;

/** Given room, it keeps the end too: "district = north" differs from its neighbours there. */
export function shorten(text: string, most: number): string {
  if (text.length <= most) return text;
  const end = Math.max(0, Math.floor(most / 2) - 2);
  return `${text.slice(0, most - 1 - end)}…${text.slice(text.length - end)}`;
}

const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 4 });

/** For an axis, which has room for about six characters. */
export function showTick(tick: number): string {
  const extreme = tick !== 0 && (Math.abs(tick) < 1e-4 || Math.abs(tick) >= 1e15);
  const text = extreme
    ? Number(tick.toPrecision(2)).toExponential()
    : Math.abs(tick) < 1e4
      ? showNumber(tick, 6)
      : compact.format(tick);
  return text.replace('-', '−');
}
