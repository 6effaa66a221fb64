import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Writing } from '../ui/fields';
import { Problem } from '../ui/notice';
import { SchemePreview, ScriptHelp } from './preview';
import { changeSchemes, opened, SchemeList, schemesToEdit } from './scheme_list';
import { task } from './state';
import { moved, OrderButtons, Transform } from './transform';
import type { Basics, Preview, Scheme } from './types';
import { useAnswer } from './use_answer';

function OpenScheme({ basics, scheme }: { basics: Basics; scheme: Scheme }): JSX.Element {
  const schemes = schemesToEdit(basics);
  const place = schemes.indexOf(scheme);
  const { name, transforms } = scheme;
  const [seed, setSeed] = useState(1);
  const length = Number(task.value.stringLength);
  const { value: preview, error } = useAnswer<Preview>('preview', { scheme, length, seed });
  const change = (part: Partial<Scheme>, loss?: string): void =>
    changeSchemes(schemes, schemes.with(place, { ...scheme, ...part }), loss);
  const twin = schemes.some((other) => other !== scheme && other.name.trim() === name.trim());
  return (
    <>
      <section class="card stack">
        <div class="row bottom apart strings-name">
          <Writing label="Name" value={name} onInput={(text) => change({ name: text })} />
          <OrderButtons
            what="scheme"
            place={place}
            count={schemes.length}
            onMove={(by) => {
              changeSchemes(schemes, moved(schemes, place, by));
              opened.value = place + by;
            }}
            onDelete={() => {
              changeSchemes(schemes, schemes.toSpliced(place, 1), `Deleted ${name}.`);
              opened.value = Math.max(0, place - 1);
            }}
          />
        </div>
        <Problem>{(twin || name.trim() === '') && 'Give each scheme a name of its own.'}</Problem>
        {transforms.map((script, index) => (
          <Transform
            key={index}
            script={script}
            error={preview?.errors[index] ?? null}
            place={index}
            count={transforms.length}
            onInput={(text) => change({ transforms: transforms.with(index, text) })}
            onMove={(by) => change({ transforms: moved(transforms, index, by) })}
            onDelete={() =>
              change({ transforms: transforms.toSpliced(index, 1) }, 'Deleted a transform.')
            }
          />
        ))}
        <Problem>{error}</Problem>
        <button onClick={() => change({ transforms: [...transforms, ''] })}>Add a transform</button>
        <ScriptHelp methods={basics.methods} />
      </section>
      {preview && <SchemePreview preview={preview} onRefresh={() => setSeed(seed + 1)} />}
    </>
  );
}

export function Editor({ basics }: { basics: Basics }): JSX.Element {
  const schemes = schemesToEdit(basics);
  const scheme = schemes[opened.value] ?? schemes[0];
  return (
    <div class="strings-editor">
      <SchemeList basics={basics} />
      {scheme ? (
        <OpenScheme basics={basics} scheme={scheme} />
      ) : (
        <p class="strings-empty">Add a scheme, or import a file.</p>
      )}
    </div>
  );
}
