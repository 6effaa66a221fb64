// The editor's list of schemes, and its files.
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { messageOf } from '../core/hooks';
import { download } from '../ui/save';
import { Menu, Problem } from './parts';
import { linkedSchemes, mine, source, task, unsaved } from './state';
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
  const [error, setError] = useState<string | null>(null);
  const picker = useRef<HTMLInputElement>(null);
  const attempt = (work: () => Promise<void>): void => {
    setError(null);
    work().catch((thrown) => setError(messageOf(thrown)));
  };
  const open = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (!file) return;
    // The core refuses a file long before its end matters.
    const bytes = new Uint8Array(await file.slice(0, 2 ** 21).arrayBuffer());
    input.value = '';
    changeSchemes(
      schemes,
      await bench.call<Scheme[]>('strings.import', {}, bytes),
      `Imported ${file.name}.`,
    );
    opened.value = 0;
  };
  const save = (name: string, command: string, request: object): void =>
    attempt(async () => download(name, await bench.call<string>(command, { schemes, ...request })));
  const sample = (format: string): void => {
    const name = format === 'mldata' ? 'mlData.json' : `strings.${format}`;
    save(name, 'strings.sample', {
      seed: task.value.seed,
      format,
      count: 1000,
      length: Number(task.value.stringLength),
    });
  };
  return (
    <>
      <div class="row">
        <button onClick={() => picker.current?.click()}>Import</button>
        <button onClick={() => save('schemes.json', 'strings.export', {})}>Export</button>
        <input
          ref={picker}
          type="file"
          accept=".json"
          hidden
          onChange={({ currentTarget }) => attempt(() => open(currentTarget))}
        />
      </div>
      <h4>Download 1,000 strings</h4>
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
        value=""
        options={[
          ['', '…'],
          ...models.map(({ name }, place): [string, string] => [`${place}`, name]),
        ]}
        onChange={(place) => models.slice(+place, +place + 1).forEach(add)}
      />
      {undone && (
        <p class="fine" role="status">
          {undone.words}{' '}
          <button onClick={() => changeSchemes(schemes, undone.schemes)}>Undo</button>
        </p>
      )}
      <h4>File</h4>
      <Files schemes={schemes} />
      <Problem>{unsaved.value && 'This browser cannot keep your schemes. Export them.'}</Problem>
    </section>
  );
}
