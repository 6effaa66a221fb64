export default function TablePanel(): null {
  return null;
}
