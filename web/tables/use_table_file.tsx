import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { AttachedTable } from '../core/core';
import { Menu } from '../ui/fields';
import { useAttempts } from '../ui/use_attempts';
import { tableOf } from './files';

const encodings = {
  'utf-8': 'UTF-8',
  'windows-1252': 'Western (Windows-1252, Latin-1)',
  'utf-16le': 'UTF-16',
  'windows-1250': 'Central European (Windows-1250)',
  'windows-1251': 'Cyrillic (Windows-1251)',
  macintosh: 'Mac Roman',
  shift_jis: 'Japanese (Shift JIS)',
  gb18030: 'Chinese (GB18030)',
  big5: 'Chinese (Big5)',
  'euc-kr': 'Korean (EUC-KR)',
};

interface TableFile {
  busy: boolean;
  error?: string;
  encoding: string;
  encodingMenu: JSX.Element;
  read(file: File | undefined): void;
}

/** Reads a table's file, and reads it again when another encoding is chosen. */
export function useTableFile(onTable: (table: AttachedTable) => unknown): TableFile {
  const { busy, error, attempt } = useAttempts();
  const [given, setGiven] = useState<{ file?: File; encoding: string }>({ encoding: 'utf-8' });
  const read = (file: File | undefined, encoding = given.encoding): void => {
    setGiven({ file, encoding });
    if (file) void attempt(async () => onTable(await tableOf(file, encoding)));
  };
  const encodingMenu = (
    <Menu
      label="Encoding"
      value={given.encoding}
      options={Object.entries(encodings)}
      onChoose={(chosen) => read(given.file, chosen)}
    />
  );
  return { busy, error, encoding: given.encoding, encodingMenu, read };
}
