// The challenge that a teacher is writing, which is kept in this browser.
import { useKept } from './kept';
import type { ChallengeFile } from './types';

export type Update = (change: Partial<ChallengeFile>) => void;

export const blank: ChallengeFile = {
  nnlab_challenge: 1,
  setup: '#dataset=circle&epochs=300',
  goal: 'test_loss<=0.1',
  seeds: 16,
  pass_share: 0.5,
  points: { causes: 1, explanation: 1, fix: 2 },
};

export function useDraft(): [ChallengeFile, Update, (file: ChallengeFile) => void] {
  const [draft, update] = useKept(localStorage, 'nnlab challenge draft', blank);
  const nothing = Object.fromEntries(Object.keys(draft).map((key) => [key, undefined]));
  return [draft, update, (file) => update({ ...nothing, ...file })];
}

/** The draft as the core reads it, without what is only there while one types. */
export const textOf = (draft: ChallengeFile): string =>
  JSON.stringify({
    ...draft,
    hints: draft.hints?.filter((hint) => hint.trim()),
    most_changes: draft.most_changes || undefined,
    points: { ...draft.points, fix: draft.goal === undefined ? 0 : draft.points.fix },
  });
