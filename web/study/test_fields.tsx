// The choices that make a test, for one person or for a study.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { builtInSchemes } from '../strings/models';
import { mine } from '../strings/state';
import { FileButton } from '../ui/buttons';
import { Menu, Writing } from '../ui/fields';
import type { TestChoices } from './types';

export const usualChoices: TestChoices = {
  schemes: 'A,B',
  length: null,
  window: null,
  threshold: null,
  questions: null,
};

const numbers = [
  ['length', 'Letters', '7', 'The length of each string.'],
  ['window', 'Window', '10 a scheme', 'How many of the latest answers make the score.'],
  ['threshold', 'Pass mark, %', '80', 'The score at which a right answer passes.'],
  ['questions', 'Most questions', '40 a scheme', 'Whoever reaches this question has not passed.'],
] as const;

interface Props {
  choices: TestChoices;
  disabled?: boolean;
  onChange(choices: TestChoices): void;
}

export function TestFields({ choices, disabled, onChange }: Props): JSX.Element {
  const [fileName, setFileName] = useState("This study's own");
  const sources = new Map(builtInSchemes);
  if (mine.value) sources.set(JSON.stringify(mine.value), 'Yours, from the editor');
  if (!sources.has(choices.schemes)) sources.set(choices.schemes, fileName);

  const read = async (file: File): Promise<void> => {
    setFileName(file.name);
    // Enough to be past the core's limit, which it then names.
    onChange({ ...choices, schemes: await file.slice(0, 1_100_000).text() });
  };
  return (
    <fieldset class="stack" disabled={disabled}>
      <div class="row bottom">
        <Menu
          label="Schemes"
          value={choices.schemes}
          options={[...sources]}
          onChoose={(schemes) => onChange({ ...choices, schemes })}
        />
        <FileButton label="Open a scheme file" accept=".json" onFile={read} />
      </div>
      <div class="fields">
        {numbers.map(([key, label, usual, help]) => (
          <Writing
            key={key}
            label={label}
            help={help}
            placeholder={usual}
            line={{ type: 'number', min: 1, max: 10240 }}
            value={choices[key] ?? ''}
            onInput={(text) => onChange({ ...choices, [key]: text === '' ? null : Number(text) })}
          />
        ))}
      </div>
    </fieldset>
  );
}
