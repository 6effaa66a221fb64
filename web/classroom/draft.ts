// A teacher's challenges, which are kept in this browser. Each tab has one of them open.
import { batch, computed } from '@preact/signals';
import { usualGoal } from '../ui/goal';
import { kept } from '../ui/kept';
import type { ChallengeFile } from './types';

const blank: ChallengeFile = {
  nnlab_challenge: 1,
  setup: '#dataset=circle&epochs=300',
  goal: usualGoal,
  seeds: 16,
  pass_share: 0.5,
  points: { causes: 1, explanation: 1, fix: 2 },
};

const freshId = (): string => Math.random().toFixed(12);

export const drafts = kept<Record<string, ChallengeFile>>('localStorage', 'challenges', {});
const lastId = (): string => Object.keys(drafts.value).at(-1) ?? freshId();

/** A new challenge is not among the drafts until it is first changed. */
export const openId = kept('sessionStorage', 'open challenge', lastId());
export const isNew = computed(() => !(openId.value in drafts.value));
export const draft = computed(() => drafts.value[openId.value] ?? blank);

export function update(change: Partial<ChallengeFile>): void {
  drafts.value = { ...drafts.value, [openId.value]: { ...draft.value, ...change } };
}

export const startDraft = (): void => void (openId.value = freshId());

/** Opens the draft that has this very content, or else a new one. */
export function addDraft(file: ChallengeFile): void {
  const same = Object.entries(drafts.value).find(([, other]) => textOf(other) === textOf(file));
  batch(() => {
    openId.value = same?.[0] ?? freshId();
    drafts.value = { ...drafts.value, [openId.value]: file };
  });
}

export function deleteDraft(): void {
  batch(() => {
    drafts.value = Object.fromEntries(
      Object.entries(drafts.value).filter(([id]) => id !== openId.value),
    );
    openId.value = lastId();
  });
}

/** A draft as the core reads it, without what is only there while one types. */
export const textOf = (file: ChallengeFile): string =>
  JSON.stringify({
    ...file,
    hints: file.hints?.filter((hint) => hint.trim()),
    most_changes: file.most_changes || undefined,
    points: { ...file.points, fix: file.goal === undefined ? 0 : file.points.fix },
  });
