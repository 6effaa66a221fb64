// What the lab shows for a link that has no table yet.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { attachTable, desk, type AttachedTable } from '../core/core';
import type { Description } from '../core/types';
import { edit, shown } from '../lab/state';
import { Notice } from '../ui/notice';
import { Picker, startWith } from './picker';

function decoded(name: string): string {
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

function AskForFile({ link, name }: { link: string; name: string }): JSX.Element {
  const [other, setOther] = useState<AttachedTable>();
  const take = async (table: AttachedTable): Promise<void> => {
    await attachTable(table);
    const { lacks_table } = await desk.call<Description>('link.describe', { link });
    setOther(lacks_table ? table : undefined);
  };
  return (
    <>
      <h2>This link needs the table {name}</h2>
      <p class="muted">A link holds a table's name and hash, but none of its rows.</p>
      {other && (
        <Notice kind="warning">
          The text of {other.name} is not what the link was made with.
          <button class="small" onClick={() => edit('fileHash', 'any')}>
            Use it with the link's settings
          </button>
          <button class="small" onClick={() => startWith(other)}>
            Start afresh with it
          </button>
        </Notice>
      )}
      <Picker prompt={`Drop ${name} here`} onTable={take} />
    </>
  );
}

export default function Start(): JSX.Element {
  const description = shown.value;
  const name = description?.settings.file?.value;
  return (
    <section class="card stack">
      {name ? (
        <AskForFile link={description.link} name={decoded(name)} />
      ) : (
        <>
          <h2>Train on your own data</h2>
          <p class="muted">
            Give a table with a row for each example. The last column is the one to predict, unless
            you choose another.
          </p>
          <Picker />
        </>
      )}
    </section>
  );
}
