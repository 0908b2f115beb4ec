/**
 * The click handler for a form's submit button, which Enter in a field presses too. A sandboxed
 * frame without `allow-forms` never sends the form's own `submit` event.
 */
export function onSubmitClick(submit: () => void): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    submit();
  };
}
