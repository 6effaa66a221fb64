import type { JSX } from 'preact';
import { navigate, route } from '../shell/route';
import { Tabs } from '../ui/tabs';
import { GradeAnswers } from './grade';
import { openId } from './draft';
import { Shelf } from './shelf';
import { Write } from './write';

const tabs = [
  { name: 'write', label: 'Write a challenge' },
  { name: 'grade', label: 'Grade answers' },
];

export default function Teach(): JSX.Element {
  const chosen = route.value.hash === '#grade' ? 'grade' : 'write';
  return (
    <>
      <Tabs
        label="For teachers"
        tabs={tabs}
        chosen={chosen}
        onChoose={(name) => navigate('teach', `#${name}`)}
      />
      <Shelf />
      {chosen === 'grade' ? <GradeAnswers key={openId.value} /> : <Write key={openId.value} />}
    </>
  );
}
