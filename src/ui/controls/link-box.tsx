import { Check, Copy } from "lucide-react";
import { useRef, useState } from "react";
import { Button } from "./button";

/** A link to copy. A page on plain `http://` has no clipboard API, so there it is only selected. */
export function LinkBox({ label, link }: { label: string; link: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();
  const copy = () => {
    field.current?.select();
    if (isSecureContext) void navigator.clipboard.writeText(link).then(() => setCopied(link));
  };
  const verb = isSecureContext ? "Copy" : "Select";
  return (
    <div className="flex gap-2">
      <input
        ref={field}
        readOnly
        aria-label={label}
        className="input min-w-0"
        value={link}
        onFocus={({ target }) => target.select()}
      />
      <Button icon={copied === link ? Check : Copy} className="shrink-0" onClick={copy}>
        {copied === link ? "Copied" : verb}
      </Button>
    </div>
  );
}
