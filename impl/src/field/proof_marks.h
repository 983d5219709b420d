/* Marks that show the prover where an inlined operation has left its result (docs/prove.md).
 *
 * They emit no code: each is an address and a line of text in a section that is never loaded.
 * They are hints, so a wrong or missing mark can fail a proof but cannot pass one.
 *
 *   proof_value r0, r1, ...    these registers now hold a field element, lowest limb first
 *   proof_integer r0, r1, ...  these hold an exact partial result, such as a Karatsuba product
 *   proof_limbs r0, ...        the low limbs of the next mark, if they leave their registers early
 *   proof_state r0, r1, ...    these hold the state after one round of an iteration
 */
#ifndef CT25519_PROOF_MARKS_H
#define CT25519_PROOF_MARKS_H

/* clang-format off */
.macro proof_mark kind:req, registers:vararg
.Lproof_mark\@:
    .pushsection .proof_marks, "", %progbits
    .quad .Lproof_mark\@
    .asciz "\kind \registers"
    .popsection
.endm

.macro proof_value registers:vararg
    proof_mark value, \registers
.endm

.macro proof_integer registers:vararg
    proof_mark integer, \registers
.endm

.macro proof_limbs registers:vararg
    proof_mark limbs, \registers
.endm

.macro proof_state registers:vararg
    proof_mark state, \registers
.endm
/* clang-format on */

#endif
