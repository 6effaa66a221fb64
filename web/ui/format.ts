type Figure = number | null | undefined;

const none = '–';

export function showLoss(loss: Figure): string {
  if (loss == null || !Number.isFinite(loss)) return none;
  return loss < 1e4 ? loss.toFixed(4) : loss.toExponential(2);
}

export const showShare = (share: Figure, digits = 1): string =>
  share == null ? none : `${(100 * share).toFixed(digits)}%`;

export const showNumber = (number: Figure, digits = 3): string =>
  number == null ? none : String(Number(number.toPrecision(digits)));

/** To two places, with a true minus sign, and none on zero. */
export const showFixed = (number: Figure): string =>
  number == null ? none : Number(number.toFixed(2)).toFixed(2).replace('-', '−');

export const showCount = (count: number): string =>
  count.toLocaleString('en', { maximumFractionDigits: 2 });

export const plural = (count: number, noun: string): string =>
  `${showCount(count)} ${noun}${count === 1 ? '' : 's'}`;

export const shorten = (text: string, most: number): string =>
  text.length > most ? `${text.slice(0, most - 1)}…` : text;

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
