// The editor's list of schemes, and its files.
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { FileButton } from '../ui/buttons';
import { Menu, type Option } from '../ui/fields';
import { unkept } from '../ui/kept';
import { Problem } from '../ui/notice';
import { download } from '../ui/save';
import { useAttempts } from '../ui/use_attempts';
import { linkedSchemes, mine, source, task } from './state';
import type { Basics, Scheme } from './types';
import { bench } from './use_answer';

export const opened = signal(0);
const undo = signal<{ words: string; schemes: Scheme[] } | null>(null);

export function schemesToEdit(basics: Basics): Scheme[] {
  return mine.value ?? basics.built_in.slice(0, 2);
}

/** A change that loses something names it in `loss`, and can then be undone. */
export function changeSchemes(before: Scheme[], after: Scheme[], loss?: string): void {
  undo.value = loss === undefined ? null : { words: loss, schemes: before };
  mine.value = after;
  source.value = 'mine';
}

function freshName(name: string, schemes: Scheme[]): string {
  let fresh = name;
  for (let copy = 2; schemes.some((scheme) => scheme.name === fresh); copy++) {
    fresh = `${name} ${copy}`;
  }
  return fresh;
}

function Files({ schemes }: { schemes: Scheme[] }): JSX.Element {
  const { error, attempt } = useAttempts();
  const open = async (file: File): Promise<void> => {
    // The core refuses a file long before its end matters.
    const bytes = new Uint8Array(await file.slice(0, 2 ** 21).arrayBuffer());

    changeSchemes(
      schemes,
      await bench.call<Scheme[]>('strings.import', {}, bytes),
      `Imported ${file.name}.`,
    );
    opened.value = 0;
  };
  const save = (name: string, command: string, request: object): Promise<void> =>
    attempt(async () => download(name, await bench.call<string>(command, { schemes, ...request })));
  const sample = (format: string): void => {
    const name = format === 'mldata' ? 'mlData.json' : `strings.${format}`;
    void save(name, 'strings.sample', {
      seed: task.value.seed,
      format,
      count: 1000,
      length: Number(task.value.stringLength),
    });
  };
  return (
    <>
      <div class="row">
        <FileButton label="Import" accept=".json" onFile={(file) => attempt(() => open(file))} />
        <button onClick={() => save('schemes.json', 'strings.export', {})}>Export</button>
      </div>
      <h4>Save 1,000 strings</h4>
      <div class="row">
        <button class="small" onClick={() => sample('csv')}>
          CSV
        </button>
        <button class="small" onClick={() => sample('json')}>
          JSON
        </button>
        <button class="small" onClick={() => sample('mldata')}>
          mlData
        </button>
      </div>
      <Problem>{error}</Problem>
    </>
  );
}

export function SchemeList({ basics }: { basics: Basics }): JSX.Element {
  const schemes = schemesToEdit(basics);
  const models = [...basics.built_in, ...linkedSchemes.value];
  const add = ({ name, transforms }: Scheme): void => {
    changeSchemes(schemes, [...schemes, { name: freshName(name, schemes), transforms }]);
    opened.value = schemes.length;
  };
  const undone = undo.value;
  return (
    <section class="card stack">
      <h3>Your schemes</h3>
      <div class="stack strings-list" role="group" aria-label="Your schemes">
        {schemes.map(({ name }, place) => (
          <button
            key={place}
            aria-pressed={place === opened.value}
            onClick={() => (opened.value = place)}
          >
            {name.trim() || '(no name)'}
          </button>
        ))}
      </div>
      <button onClick={() => add({ name: 'New', transforms: [''] })}>Add a scheme</button>
      <Menu
        label="Or add a copy of"
        value={-1}
        options={[[-1, '…'], ...models.map(({ name }, place): Option<number> => [place, name])]}
        onChoose={(place) => add(models[place])}
      />
      {undone && (
        <p class="fine" role="status">
          {undone.words}{' '}
          <button onClick={() => changeSchemes(schemes, undone.schemes)}>Undo</button>
        </p>
      )}
      <h4>File</h4>
      <Files schemes={schemes} />
      <Problem>{unkept.value && 'This browser cannot keep your schemes. Export them.'}</Problem>
    </section>
  );
}
