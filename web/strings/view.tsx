// The strings lab: hidden rules, and networks that learn to tell them apart.
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { route } from '../shell/route';
import { Notice } from '../ui/notice';
import { Tabs } from '../ui/tabs';
import { Editor } from './editor';
import { Inside } from './inside';
import { Lesson, LessonButton } from './lesson';
import { Problem } from './parts';
import { Race } from './race';
import { stopRace } from './race_state';
import { showLinked, view, type View } from './state';
import './strings.css';
import type { Basics, Linked } from './types';
import { useAnswer } from './use_answer';

const TABS = [
  { name: 'race', label: 'Race' },
  { name: 'inside', label: 'Inside a network' },
  { name: 'schemes', label: 'Schemes' },
];

export default function StringsLab(): JSX.Element {
  const link = route.value.hash;
  const { value: basics, error } = useAnswer<Basics>('basics', {});
  const linked = useAnswer<Linked>('link', link ? { link } : undefined);
  useEffect(() => stopRace, []);
  const opened = !link || linked.value || linked.error;
  useLayoutEffect(() => {
    if (linked.value) showLinked(linked.value);
  }, [linked.value]);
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
          tabs={TABS}
          chosen={view.value}
          onChoose={(name) => (view.value = name as View)}
        />
        <LessonButton />
      </div>
      <Lesson />
      <Problem>{error ?? linked.error}</Problem>
      {linked.value?.warnings.map((warning) => (
        <Notice key={warning} kind="warning">
          {warning}
        </Notice>
      ))}
      {view.value === 'race' && opened && <Race />}
      {view.value === 'inside' && <Inside />}
      {basics && view.value === 'schemes' && <Editor basics={basics} />}
    </div>
  );
}
