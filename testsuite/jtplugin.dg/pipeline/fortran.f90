! The plugin loads into the Fortran compiler, and threads there.
! { dg-do run }
! { dg-options "-O2" }
module marks
  integer :: trace = 0
contains
  subroutine mark(digit)
    integer, value :: digit
    trace = trace * 10 + digit
  end subroutine

  subroutine repeated(x, visit)
    integer, value :: x
    procedure(mark) :: visit
    if (x > 9) call visit(1)
    call visit(2)
    if (x > 9) call visit(3) ! { dg-threaded "if" }
  end subroutine
end module

program main
  use marks
  call repeated(10, mark)
  call repeated(9, mark)
  if (trace /= 1232) stop 1
end program
