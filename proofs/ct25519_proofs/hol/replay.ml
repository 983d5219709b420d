(* Replays a certificate (logic/certificate.py) as inferences of HOL Light's kernel. *)

type poly = (string * int list) list;;
type fact = Nonnegative of poly | Zero of poly | Multiple of string * poly;;

(* Facts are named by their places in a table. A sum carries its scale, and what is left over. *)
type step =
    Sum of int * (poly * int) list * string * poly
  | Product of int * int * int
  | Squeeze of int * int * int
  | Refutation of int * int * step list;;

let initial_axioms = axioms();;

(* Terms. *)

let numeral digits = mk_intconst (Num.num_of_string digits);;
let plus = mk_binop `(+):int->int->int` and times = mk_binop `( * ):int->int->int`;;
let zero = `&0:int`;;

let poly_term names terms =
  let monomial (factor, variables) =
    let factors = map (fun v -> mk_var (names.(v), `:int`)) variables in
    end_itlist times (if factor = "1" && factors <> [] then factors else numeral factor :: factors) in
  if terms = [] then zero else end_itlist plus (map monomial terms);;

let fact_term names fact =
  match fact with
    Nonnegative p -> mk_binop `(<=):int->int->bool` zero (poly_term names p)
  | Zero p -> mk_eq (poly_term names p, zero)
  | Multiple (n, p) -> mk_binop `(divides):int->int->bool` (numeral n) (poly_term names p);;

let statement (names, facts, hypotheses, goals) =
  let all ids = list_mk_conj (map (fun id -> fact_term names facts.(id)) ids) in
  let body = mk_imp (all hypotheses, all goals) in
  list_mk_forall (frees body, body);;

(* The rules. *)

let ZERO_NONNEGATIVE = prove
 (`p:int = &0 ==> !m. &0 <= m * p`, SIMP_TAC[INT_MUL_RZERO; INT_LE_REFL]);;
let SCALE_NONNEGATIVE = prove
 (`&0:int <= p ==> !m. &0 <= &m * p`, SIMP_TAC[INT_LE_MUL; INT_POS]);;
let ROUND_DOWN = prove
 (`&0:int <= s /\ s = d * c + r /\ &0 < d /\ r < d ==> &0 <= c`,
  REPEAT STRIP_TAC THEN REWRITE_TAC[INT_ARITH `&0:int <= c <=> &0 < c + &1`] THEN
  MP_TAC(SPECL [`d:int`; `c + &1:int`] (CONJUNCT1 INT_LT_MUL_EQ)) THEN ASM_INT_ARITH_TAC);;
let ZERO_MULTIPLE = INTEGER_RULE `p:int = &0 ==> !n m. n divides m * p`;;
let SCALE_MULTIPLE = INTEGER_RULE `(n:int) divides p ==> !m. n divides m * p`;;
let ADD_MULTIPLES = INTEGER_RULE `(n:int) divides p /\ n divides q ==> n divides p + q`;;
let DROP_MULTIPLE = INTEGER_RULE `(n:int) divides s /\ s = c + n * r ==> n divides c`;;
let MULTIPLE_OF_ZERO = INTEGER_RULE `&0 divides (c:int) ==> c = &0`;;
let SQUEEZE = INT_ARITH `&0:int <= p /\ &0 <= q /\ q = --p ==> p = &0`;;
let REFUTE = INT_ARITH `(&0:int <= q ==> &0:int <= -- &1) /\ q = -- &1 - p ==> &0 <= p`;;
let SAME_NONNEGATIVE = INT_ARITH `&0:int <= s /\ s = c ==> &0 <= c`;;

let identity left right = TRANS (INT_POLY_CONV left) (SYM (INT_POLY_CONV right));;
let less left right = EQT_ELIM (INT_LT_CONV (mk_binop `(<):int->int->bool` left right));;
let apply rule premises = MATCH_MP rule (end_itlist CONJ premises);;

(* A balanced tree, because each addition of polynomials costs the length of both. *)
let rec total rule theorems =
  match theorems with
    [theorem] -> theorem
  | _ -> let left, right = chop_list (length theorems / 2) theorems in
         apply rule [total rule left; total rule right];;

let sum_nonnegative conclusion terms scale rest =
  let scaled (m, th) =
    if is_eq (concl th) then SPEC m (MATCH_MP ZERO_NONNEGATIVE th)
    else SPEC (rand m) (MATCH_MP SCALE_NONNEGATIVE th) in
  let sum = total INT_LE_ADD (map scaled ((zero, REFL zero) :: terms)) in
  let expected = plus (times scale conclusion) rest in
  apply ROUND_DOWN [sum; identity (rand (concl sum)) expected; less zero scale; less rest scale];;

let sum_multiple modulus conclusion terms rest =
  let scaled (m, th) =
    if is_eq (concl th) then SPECL [modulus; m] (MATCH_MP ZERO_MULTIPLE th)
    else SPEC m (MATCH_MP SCALE_MULTIPLE th) in
  let sum = total ADD_MULTIPLES (map scaled ((zero, REFL zero) :: terms)) in
  apply DROP_MULTIPLE [sum; identity (rand (concl sum)) (plus conclusion (times modulus rest))];;

let replay ((names, facts, hypotheses, goals) as problem) steps =
  let term = poly_term names in
  let poly_of id = match facts.(id) with Nonnegative p | Zero p | Multiple (_, p) -> term p in
  let rec infer known step =
    let theorem id = assoc id known in
    match step with
      Sum (id, terms, scale, rest) ->
        let terms = map (fun (m, premise) -> term m, theorem premise) terms in
        id, (match facts.(id) with
               Nonnegative p -> sum_nonnegative (term p) terms (numeral scale) (term rest)
             | Zero p -> MATCH_MP MULTIPLE_OF_ZERO (sum_multiple zero (term p) terms zero)
             | Multiple (n, p) -> sum_multiple (numeral n) (term p) terms (term rest))
    | Product (id, left, right) ->
        let product = apply INT_LE_MUL [theorem left; theorem right] in
        id, apply SAME_NONNEGATIVE [product; identity (rand (concl product)) (poly_of id)]
    | Squeeze (id, above, below) ->
        let negated = mk_comb (`(--):int->int`, poly_of above) in
        id, apply SQUEEZE [theorem above; theorem below; identity (poly_of below) negated]
    | Refutation (id, opposite, inner) ->
        let assumption = fact_term names facts.(opposite) in
        let absurd = snd (hd (run ((opposite, ASSUME assumption) :: known) inner)) in
        let negated = mk_binop `(-):int->int->int` `-- &1:int` (poly_of id) in
        id, apply REFUTE [DISCH assumption absurd; identity (poly_of opposite) negated]
  and run known steps = rev_itlist (fun step known -> infer known step :: known) steps known in
  let variables, body = strip_forall (statement problem) in
  let known = run (zip hypotheses (CONJUNCTS (ASSUME (lhand body)))) steps in
  GENL variables (DISCH (lhand body) (end_itlist CONJ (map (fun id -> assoc id known) goals)));;

(* HOL Light carries on after an error, so success is only ever this line of output. *)
let confirm name theorem problem =
  if hyp theorem = [] && aconv (concl theorem) (statement problem)
     && length initial_axioms = 3 && length (axioms()) = 3
  then (print_string ("\nCONFIRMED " ^ name ^ "\n"); print_flush());;

(* A true theorem that is not the one asked for: this must print nothing. *)
confirm "CONTROL" TRUTH
 (Array.of_list ["x"], Array.of_list [Nonnegative ["1", [0]]; Zero ["1", [0]]], [0], [1]);;
