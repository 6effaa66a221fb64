// Which of the teacher's challenges is open, and the ways to add one.
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { desk } from '../core/core';
import { navigate, route } from '../shell/route';
import { FileButton } from '../ui/buttons';
import { Field, Menu, type Option, TextBox } from '../ui/fields';
import { unkept } from '../ui/kept';
import { Problem } from '../ui/notice';
import { useAttempts } from '../ui/use_attempts';
import { addDraft, deleteDraft, draft, drafts, isNew, openId, startDraft } from './draft';
import { lessons } from './lesson_files';
import type { Challenge, ChallengeFile } from './types';

const titleOf = ({ title }: ChallengeFile): string => title?.trim() || 'Untitled';
const puzzles = lessons.filter(({ file }) => file.challenge);

export function Shelf(): JSX.Element {
  const { error, attempt } = useAttempts();
  const add = (challenge: string | Promise<string>): Promise<void> =>
    attempt(async () =>
      addDraft((await desk.call<Challenge>('challenge.open', { challenge: await challenge })).file),
    );
  const { hash } = route.value;
  useEffect(() => {
    if (hash.startsWith('#challenge=')) void add(hash).then(() => navigate('teach', '', true));
  }, [hash]);
  const options = Object.entries(drafts.value).map(([id, file], place): Option<string> => [
    id,
    `${place + 1}. ${titleOf(file)}`,
  ]);
  const remove = (): void => {
    if (confirm(`Delete “${titleOf(draft.value)}” from this browser?`)) deleteDraft();
  };
  return (
    <section class="card stack">
      <div class="columns">
        <div class="row bottom shelf">
          <Menu
            label="Your challenges"
            help="They are kept in this browser. To keep one for good, save its file."
            value={openId.value}
            options={isNew.value ? [...options, [openId.value, 'A new challenge']] : options}
            onChoose={(id) => (openId.value = id)}
          />
          <button disabled={isNew.value} onClick={startDraft}>
            New
          </button>
          <button disabled={isNew.value} onClick={remove}>
            Delete
          </button>
        </div>
        <div class="row bottom shelf">
          <Menu
            label="Add an olympiad setup"
            value={-1}
            options={[
              [-1, 'Choose…'],
              ...puzzles.map(({ file }, place): Option<number> => [place, file.title]),
            ]}
            onChoose={(place) => add(JSON.stringify(puzzles[place].file))}
          />
          <Field label="Or add by its link">
            {(id) => <TextBox id={id} value="" placeholder="Paste a link" onCommit={add} />}
          </Field>
          <FileButton label="Open a file" onFile={(file) => add(file.text())} />
        </div>
      </div>
      <Problem>{error}</Problem>
      <Problem>
        {unkept.value && 'This browser cannot keep your challenges. Save their files.'}
      </Problem>
    </section>
  );
}
