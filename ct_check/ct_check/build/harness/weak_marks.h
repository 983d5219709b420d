/* Put before a file that defines ctgrind's functions, so that its own calls of them are kept. */
#pragma weak ct_poison
#pragma weak ct_unpoison
