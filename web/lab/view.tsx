import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Lazy } from '../shell/lazy';
import { banners } from '../shell/parts';
import { navigate, route } from '../shell/route';
import { About } from './about';
import { Lab } from './lab';
import { forwarded, isOn, refusal, shown } from './state';

/** The lab on the page's own address. */
export default function LabView(): JSX.Element {
  const elsewhere = forwarded.value;
  useEffect(() => {
    forwarded.value = undefined;
    if (elsewhere) navigate('strings', elsewhere, true);
  }, [elsewhere]);
  const explains = shown.value && !refusal.value && !isOn('hideText');
  return (
    <>
      {explains && banners.map(({ name, load }) => <Lazy key={name} load={load} />)}
      <Lab link={route.value.hash} onLink={(link, replace) => navigate('lab', link, replace)} />
      {explains && <About />}
    </>
  );
}
