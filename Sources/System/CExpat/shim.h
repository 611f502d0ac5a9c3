// Without this the header leaves out the guards against entities that multiply.
#define XML_DTD
#include <expat.h>
