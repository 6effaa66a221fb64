// The strings lab: hidden rules, and networks that learn to tell them apart.
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Problem, Warnings } from '../ui/notice';
import { Tabs } from '../ui/tabs';
import { useAddress } from './address';
import { Editor } from './editor';
import { Inside } from './inside';
import { Lesson, LessonButton } from './lesson';
import { Race } from './race';
import { race } from './race_state';
import { view, views } from './state';
import type { Basics } from './types';
import { useAnswer } from './use_answer';
import './strings.css';

export default function StringsLab(): JSX.Element {
  const { value: basics, error } = useAnswer<Basics>('basics', {});
  const address = useAddress();
  useEffect(() => race.cancel, []);
  return (
    <div class="stack">
      <div>
        <h2>Which hidden rules made this string?</h2>
        <p class="muted prose">
          A scheme is a set of rules that turns random letters into a string. Networks see labelled
          strings one at a time, and learn to tell the schemes apart. The task comes from an
          article, the Human Intuition Challenge, which set networks against people.
        </p>
      </div>
      <div class="row apart">
        <Tabs
          label="Views"
          tabs={views}
          chosen={view.value}
          onChoose={(name) => (view.value = name)}
        />
        <LessonButton />
      </div>
      <Lesson />
      <Problem>{error ?? address.error}</Problem>
      <Warnings of={address.warnings} />
      {address.opened && view.value === 'race' && <Race />}
      {address.opened && view.value === 'inside' && <Inside />}
      {address.opened && basics && view.value === 'schemes' && <Editor basics={basics} />}
    </div>
  );
}
