import { strToU8, zipSync } from 'fflate';

/** The bytes of an .xlsx file with one sheet of up to five columns. */
export function workbookOf(table) {
  const cell = (value, column, row) => {
    const place = `r="${'ABCDE'[column]}${row + 1}"`;
    if (typeof value === 'number') return `<c ${place}><v>${value}</v></c>`;
    return `<c ${place} t="inlineStr"><is><t>${value.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</t></is></c>`;
  };
  const lines = table.map(
    (values, row) =>
      `<row r="${row + 1}">${values.map((value, column) => cell(value, column, row)).join('')}</row>`,
  );
  const relations = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  return zipSync({
    'xl/workbook.xml': strToU8(
      `<workbook xmlns:r="${relations}"><sheets><sheet name="A" sheetId="1" r:id="a"/></sheets></workbook>`,
    ),
    'xl/_rels/workbook.xml.rels': strToU8(
      `<Relationships><Relationship Id="a" Type="${relations}/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
    ),
    'xl/worksheets/sheet1.xml': strToU8(
      `<worksheet><sheetData>${lines.join('')}</sheetData></worksheet>`,
    ),
  });
}
