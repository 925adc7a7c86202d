import { Minus, Plus } from "lucide-react";
import { Button } from "./button";

interface StepperProps {
  readonly figure: string;
  readonly less: string;
  readonly more: string;
  readonly onStep: (change: number) => void;
}

export function Stepper({ figure, less, more, onStep }: StepperProps) {
  return (
    <div className="grid grid-cols-[1fr_auto_1fr] items-center gap-3">
      <Button icon={Minus} onClick={() => onStep(-1)}>
        {less}
      </Button>
      <b className="min-w-14 text-center text-xl">{figure}</b>
      <Button icon={Plus} onClick={() => onStep(1)}>
        {more}
      </Button>
    </div>
  );
}
